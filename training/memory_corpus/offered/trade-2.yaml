fact: |
  I'm a dental hygienist
  The clinic has three exam rooms
  Dr. Rao doesn't work Wednesdays
  Our school has 420 pupils
  User teaches Year 5
  Vaccines are stored in the back fridge
  Lab samples are collected daily at noon
  The autumn term runs fourteen weeks
  I teach chemistry
  Our practice doesn't take Medicaid
  The defibrillator hangs beside reception
  Mrs. May is the head teacher
  Check-ups are twenty minutes long
  The library is in Block C
  User is a school nurse
  Our vet also treats rabbits
  Report cards go out twice a year
  The pass mark is sixty
  We now keep all charts electronically
  Leo in 3B carries an EpiPen
  The physio room has no step-free access
  Parents pay fees through ParentPay
  I'm allergic to latex
  Our pharmacist speaks Urdu
  The nursery takes children from age two
  X-rays are referred to St Luke's
  My classroom has no projector
  Seniors may leave campus at lunch
  The autoclave is serviced every March
  Assembly is every Monday
  User tutors adults in Spanish
  Most of our patients are retirees
  The school bus serves four villages
  Helen does the insurance billing
  Our exam board is AQA
  The surgery shares a building with a gym
  I coach the cross-country run club
  Locums use room five
  診所週四下午固定休診
  我是藥師
  陳醫師專看小兒過敏
  全校有二十四班
  使用者教國中理化
  疫苗放在後面的冰箱
  掛號費一百五
  我帶五年二班
  檢體每天中午收
  本院沒有X光機
  補習班在郵局樓上
  及格分數是七十
  我們現在都用電子病歷
  小恩對花生過敏
  保健室在一樓東側
  數學課本用康軒版
  院長是我學長
  我教鋼琴
  健保申報由淑惠負責
  每週二開朝會
  病人多是附近的長輩
  幼兒園收兩歲以上
  林先生是我們的校護
  我對乳膠過敏
  復健室有六張床
  使用者是牙醫助理
  一學期有三次段考
  校車共三條路線
  獸醫院也看兔子
  我是班主任
  诊所是医保定点
  学校实行寄宿制
  用户在社区医院做护士
  晚自习到九点半
  张大夫只看上午门诊
  我们用人教版教材
  化验室在三楼
constraint: |
  Never leave test results on voicemail
  Always confirm date of birth first
  No homework over holidays
  Use initials for pupils in reports
  Don't book surgery on Fridays
  Check allergies before every prescription
  Worksheets should use fourteen-point type
  Never rank students publicly
  User wants doses written in milligrams
  Keep two emergency slots open daily
  Parent emails always go out in BCC
  No nuts in packed lunches
  Only listed adults may collect a child
  Mark in green, never red
  Reminders must not name the treatment
  From now on quizzes include answer keys
  Always offer a chaperone
  Don't photograph pupils' faces
  User prefers lesson plans as tables
  Two nurses must sign for morphine
  Phones stay in lockers during class
  Never run the autoclave unattended
  Give new patients a double appointment
  Avoid jargon in discharge leaflets
  Trips need written parental consent
  Don't message me during clinic hours
  Feedback should always start with a strength
  Charts never leave the building
  Log fridge temperatures twice daily
  Late essays lose ten percent, no exceptions
  Give hints, never full solutions
  Always see febrile infants first
  No student teachers alone on playground duty
  Cite references in APA for my courses
  Letters home must be bilingual
  Cats and dogs must wait separately
  Never abbreviate drug names
  檢驗結果不能用簡訊通知
  給藥前一定先核對生日
  連假不出作業
  成績單不要列排名
  週五不排手術
  病歷不得帶出診所
  講義字體至少十四號
  每診保留兩個急診名額
  家長信一律用密件副本
  不要拍到學生的臉
  使用者要求劑量寫毫克
  以後考卷都要附詳解
  初診都要先量血壓
  上課手機一律集中保管
  管制藥必須雙人簽名
  衛教單別用專業術語
  校外教學一定要有同意書
  看診時間不要打給我
  評語都先寫優點
  只給提示，不給答案
  低年級教材要加注音
  發燒的嬰兒永遠優先看
  藥名不可以縮寫
  晚上九點後不回家長訊息
  使用者偏好表格式教案
  點心不能含堅果
  冰箱溫度每天記兩次
  接小孩只認名單上的人
  器械用過務必滅菌
  不许给学生布置抄写
  处方必须由本人签字
  家长群里不发分数
  输液前都要先问过敏史
  用户要求课件不加动画
  试卷一律双面打印
  复诊提醒别写病名
  体育课不得占用
conclusion: |
  Text reminders cut no-shows by a third
  The rash cases traced to new gloves
  Claims bounced because of an outdated code
  Fractions are the class's weakest topic
  We picked Moodle over Canvas
  The fridge alarm was a faulty probe
  Saturday clinics pay for themselves
  Question seven had two valid answers
  Lateness stems from the rerouted bus
  The audit confirmed no records were lost
  Small groups raised reading scores
  Delays come from check-in, not consultations
  The hall safely holds 180
  Duplicate charts came from hyphenated surnames
  The May mock was harder than the final
  Outsourcing lab work is cheaper for us
  The essay was confirmed as plagiarised
  The old cuff reads eight points high
  Enrolment fell because the factory closed
  The board settled on a four-term year
  The stomach bug came from the water fountain
  Our licence doesn't cover sedation
  Timetable clashes all involve the music room
  Pilot showed video visits suit follow-ups
  The grade error was a wrong weighting
  Tablets made no difference to results
  One receptionist can't cover Monday demand
  Blurry scans were down to a scratched sensor
  The roof check ruled out asbestos
  Parents voted to keep uniforms
  Glove costs doubled through duplicate standing orders
  Breakfast club improved attendance
  The dry run proved evacuation takes four minutes
  Referrals vanished because the fax number changed
  Phonics scheme B won the comparison
  The dental chair leak was a cracked valve
  Survey established that parking is patients' top gripe
  簡訊提醒讓爽約少三成
  紅疹是新手套引起的
  申報被退是代碼填錯
  全班最弱的是分數運算
  最後決定採用翰林版
  冰箱警報是探頭故障
  週六門診確定有盈餘
  第七題有兩個正解
  遲到主因是公車改道
  稽核確認病歷沒有遺失
  分組教學提升了閱讀成績
  候診久是卡在批價
  禮堂最多容納兩百人
  檢驗外包比較省
  那份報告證實是抄的
  舊血壓計實測偏高
  招生下滑源於學區重劃
  腹瀉查出是飲水機污染
  我們的執照不含麻醉
  衝堂都出在音樂教室
  試辦證明視訊適合看回診
  成績算錯是權重設反
  平板對成績沒有影響
  影像模糊是感應片刮傷
  家長表決保留制服
  演練測得疏散要四分鐘
  重複病歷是同名造成的
  診療椅漏水是閥門裂了
  看完數據確定夜診該留
  丢分主要在阅读理解
  医保拒付是诊断不匹配
  排查确认是食堂的豆角没熟
  分层作业效果更好
  退费多是因为离家远
  最终选了国产彩超
  标本溶血是运输颠簸所致
  教研定下来先教拼音
lesson: |
  Reminders sent a week early get forgotten
  Double-booking backfired; waits hit two hours
  Groups of six let half coast
  Vaccines in the fridge door got too warm
  Tried open-book tests and nobody revised
  Paper notes never reach parents; text them
  Alcohol wipes cracked the ultrasound probe
  Teaching new material after PE fails
  Handwritten tube labels smear; print them
  Overpacking the autoclave leaves pouches wet
  Check the sound first, videos failed twice
  Reusing last year's exam leaked the answers
  Patients ignore long leaflets; pictures work
  Whole-class detentions only bred resentment
  Searching by name alone pulled wrong charts
  Online-only booking shut out older patients
  Letting kids pick seats wrecked concentration
  Afternoon fasting tests get cancelled; book mornings
  Shouting never quieted 8C, a countdown did
  Software updates during clinic froze reception
  Should have counted heads before leaving the museum
  Marking without a rubric caused appeals
  Tight tourniquets spoiled our potassium readings
  Handing out glue early derails the instructions
  Faxed referrals get lost unless we phone
  Sweets as rewards stopped working within weeks
  Ordering flu jabs in October left us short
  Hour-long video lessons lose them; split them
  Verbal handovers dropped medication changes
  Sorting one column scrambled the gradebook
  Warm gel keeps toddlers still for scans
  Morning parent meetings drew almost nobody
  Similar bottles shelved together caused mix-ups
  Cold-calling shy pupils backfires; pair them first
  Running labs without a demo broke glassware
  Cheap masks fog the loupes
  Pencil answer sheets scan badly when photocopied
  提醒太早發病人會忘
  超收掛號只會惹來客訴
  六人一組會有人偷懶
  疫苗放冰箱門邊會失溫
  試過開書考，結果沒人讀
  紙本通知到不了家長手上
  酒精會擦壞超音波探頭
  體育課後教新進度沒效
  手寫標籤會暈，改用列印
  滅菌鍋塞太滿烘不乾
  沿用舊考卷答案會外流
  衛教用圖比用字有效
  連坐處罰只會招來反感
  只用姓名查會調錯病歷
  全改網路掛號長輩掛不到
  自由選位秩序就垮了
  空腹抽血排下午常被取消
  吼學生沒用，倒數才有用
  看診中更新系統會當機
  沒先給評分標準會被申訴
  先發材料就沒人聽說明
  糖果獎勵撐不過一個月
  流感疫苗十月才訂會缺貨
  線上課超過半小時就分心
  口頭交班漏過改藥
  只排序一欄會弄亂成績
  親師會辦白天沒人來
  外觀像的藥放一起會拿錯
  實驗沒先示範就打破器材
  题海战术试过，成绩没涨
  止血带扎太久结果会偏
  当众批评只会让孩子顶嘴
  答题卡复印后机器读不出
  群里接龙容易漏人，改用表单
  电话随访挑中午没人接
  先讲例题再讲公式更好懂
  耗材囤太多放到过期了
guess: |
  It's probably just a virus
  He might be dyslexic
  I hear inspectors are coming
  The swelling looks like a sprain
  Maybe she forgot her appointment
  They say the head is retiring
  Could be a reaction to the tablets
  That essay reads like a chatbot wrote it
  Results should be back soonish, I guess
  Apparently the syllabus is changing
  My gut says he copied
  The insurer will likely reject it
  Smaller classes would perhaps help
  Something's going on at home, I reckon
  Flu season may come early
  The locum seems inexperienced
  Rumour is the two schools will merge
  I doubt he's taking his pills
  Possibly a lab mix-up
  Half of them will fail, I bet
  User thinks the thermometer might be off
  If we hired another nurse, waits could drop
  Supposedly the canteen is changing hands
  Her cough sounds allergic
  The test was too long, maybe
  A parent claimed lice are going round
  I suspect the filling is loose
  Odds are the trip gets cancelled
  Can't tell whether he understood
  Presumably the referral went astray
  Wonder whether she needs glasses
  Around thirty will enrol, at a guess
  The twins appear to be bored
  Someone mentioned a pay freeze
  Stress, most likely
  Were the exam later they'd do better
  It's conceivable the dose was missed
  I have a feeling she'll transfer
  The cat may have swallowed string
  Staffroom gossip says Tom resigned
  He strikes me as a night owl
  Fees could rise next year
  I'd imagine the scan is clear
  Seems the pharmacy changed brands
  Might be teething
  可能只是感冒
  他好像有閱讀障礙
  聽說督學要來
  看起來像扭到
  大概忘記回診了
  據說校長要退休
  搞不好是藥物過敏
  這篇作文像是抄的
  報告應該快出來了吧
  課綱似乎又要改
  我猜他沒寫作業
  健保八成會核刪
  小班制或許有幫助
  家裡恐怕出了點事
  流感說不定會提早
  傳言兩校要合併
  我懷疑他沒按時吃藥
  該不會是檢體弄混了
  這次大概一半不及格
  使用者覺得體溫計可能不準
  要是多個護理師也許會快些
  咳成這樣像是氣喘
  題目也許出太難
  有家長說好像有頭蝨
  補的牙疑似鬆了
  畢旅多半會延期吧
  不曉得他是不是真的懂
  她感覺需要配眼鏡
  招得到三十個吧我想
  想來是壓力太大
  那孩子八成想轉學
  貓咪可能吞了線
  依稀記得他打過疫苗
  學費搞不好會調
  我看是在長牙
  隔壁診所據傳要收了
  估计是着凉了
  听说要取消月考
  这孩子怕是早恋了
  没准是吃坏肚子
  主任貌似要调走
  分数线也许会降
  大概率是误诊吧
  说是要来新校医，不知真假
  我寻思他是装病
process: |
  Booking her in for three
  Mark these ten essays
  I'll pull the patient's chart
  The user asked for a fractions quiz
  Assistant summarised the referral letter
  Call the next patient
  Attendance submitted
  Generating five practice questions
  Let me reread the rubric
  Move my two o'clock
  Sorry, I skipped question four
  Happy to simplify the worksheet
  Photocopy page twelve
  Graded 18 of 30
  Sent the script to the pharmacy
  Then I'll add the answer key
  Wipe down room two
  We discussed seating plans
  Scanning the consent forms
  Here's a shorter lesson outline
  Roll up your sleeve
  Claim file uploaded successfully
  Turn to chapter six
  User shared a class list
  Looking for a free slot
  Chase the lab for those bloods
  Added a slide on volcanoes
  Reminder texts queued
  Draft a note to Mia's parents
  Assistant explained the dosing table
  Starting on the report comments
  Hand these back after break
  Converted the marks to percentages
  About to ring the insurer
  My mistake, recalculating the average
  Fill in this form and sit down
  Cross-referencing the two timetables
  Cancel that last booking
  Took his temperature and noted it
  Parsing the roster
  Make question two easier
  I went through the leaflet line by line
  Three charts still to file
  Collect the permission slips
  The chat was about exam revision
  幫她掛下午三點
  改一下這十篇作文
  我來調病歷
  使用者要了一份小考題
  助理摘要了轉診單
  請下一位進來
  點名結果已送出
  正在產生練習題
  讓我再讀一次題目
  把兩點的約往後挪
  抱歉漏掉第四題
  我可以幫您簡化講義
  第十二頁印三十份
  考卷改到第十八份
  處方傳給藥局了
  接著補上解答
  二診消毒一下
  剛才聊到座位安排
  同意書掃描中
  以下是教案大綱
  袖子捲起來
  申報檔上傳成功
  翻到第六課
  使用者提供了班級名單
  正在找空檔
  去催一下報告
  加了一張火山的投影片
  寫封信給小安的媽媽
  助理說明了劑量表
  開始寫期末評語
  分數換算完畢
  等一下打給衛生所
  我算錯了，重算平均
  這張表填一填
  兩份課表比對中
  回條收一收
  把作业收上来
  正在录入成绩
  已帮您预约
  先去一楼缴费
  用户问了排课的事
  助手整理了随访名单
  再出两道应用题
  病历归档完成
  下面我来讲第三题
chit_chat: |
  Get well soon
  Good morning, class
  An apple a day
  Kids will be kids
  Thank you, doctor
  Practice makes perfect
  Take care of yourself
  Gold star for that
  Health is wealth
  What a bunch
  Teachers deserve medals
  Ouch, poor thing
  See you, everyone
  Laughter is the best medicine
  Live and learn
  You're a lifesaver
  Well done, you
  They grow up so fast
  Doctors' handwriting, honestly
  Fingers crossed
  Saved by the bell
  Oh, how sweet
  Never a dull moment
  Bless you
  Knowledge is power
  Hang in there
  The dog ate it, haha
  Better safe than sorry
  Nice to meet you all
  Goodness gracious
  Every child is different
  That's very kind
  Time heals
  Top of the class
  Okey dokey
  Easier said than done
  Rest up
  Mistakes happen
  Such is school life
  Glad to hear it
  No pain no gain
  Brilliant, ta
  It all adds up somehow
  Roll on summer
  Chin up
  早日康復
  同學們早
  謝謝醫師
  小孩就是小孩
  熟能生巧
  多保重喔
  健康最重要
  老師辛苦了
  好可憐喔
  大家再見
  活到老學到老
  你真是救星
  好棒棒
  孩子長得真快
  醫生的字真是天書
  老天保佑
  太可愛了吧
  預防勝於治療
  撐下去
  教師節快樂
  很高興認識大家
  我的媽呀
  每個孩子都不一樣
  您太客氣了
  平安就是福
  說得容易
  人非聖賢嘛
  那就好
  一分耕耘一分收穫
  好的好的
  真拿他們沒辦法
  學海無涯啊
  佛心來著
  加油加油
  原來如此
  有教無類啦
  老师好
  谢谢大夫
  身体是革命的本钱
  可怜天下父母心
  真不赖
  好好学习天天向上
  哎哟喂
  慢慢来吧
  借您吉言
fleeting: |
  The doctor is running forty minutes behind
  Nine people in the waiting room
  I'm on playground duty this lunchtime
  Two pupils are off sick today
  Room three is being cleaned
  The bell just went
  His temperature is 38.2
  The class is restless
  I'm between patients
  A baby is screaming in reception
  The projector is warming up
  Indoor break because of rain
  Nurse Kim is at lunch
  We're on number 47
  My marker just died
  They're sitting the test
  I've got a headache coming on
  The patient is in the chair
  The hall smells of paint
  Nobody's at the front desk
  Five minutes left of the lesson
  An ambulance is outside
  Jake's in the nurse's office
  User is nervous about this afternoon's observation
  The autoclave is mid-cycle
  My lip's still numb
  A parent is waiting downstairs
  The booking screen is frozen
  I'm buried in marking tonight
  One slot left this morning
  The corridor is noisy
  Her drip is nearly finished
  Year 4 are at the pool
  There's cake in the staffroom
  The school bus is stuck in traffic
  Just sat down
  The dog is waking from anaesthetic
  Fire alarm's going off
  I'm sleepy after that meeting
  The copier is jammed again
  Half the class is still changing
  User is walking to the lecture
  The ward is calm tonight
  Someone's left a coat here
  Sun's in my eyes
  醫師還在開刀
  候診區有九個人
  我在操場
  今天兩個學生請假
  三診正在消毒
  剛打鐘
  他燒到三十八度二
  班上好吵
  現在看到四十七號
  有個寶寶在哭
  投影機還在暖機
  護理師去吃飯了
  白板筆沒水了
  學生在考試
  頭有點痛
  病人躺在診療椅上
  櫃檯暫時沒人
  再五分鐘下課
  救護車停在門口
  小傑人在保健室
  等等要觀課好緊張
  麻藥還沒退
  家長在樓下等
  掛號畫面卡住了
  早上只剩一個名額
  點滴快滴完了
  四年級去游泳了
  辦公室有人請飲料
  校車塞在路上
  終於坐下來了
  狗狗剛醒
  開完會好想睡
  影印機又卡紙
  使用者正走去教室
  今晚病房很安靜
  孩子們在午休
  我在监考
  前面还有三个号
  这节是自习
  大夫查房去了
  嗓子快冒烟了
  操场上正刮大风
  药房这会儿排长队
  刚下夜班
  教室里有点闷
question: |
  Is the doctor in today
  When is the essay due?
  Do I need to fast
  Who's covering period three
  Are my results back
  What's on the test
  Can I take this with food
  How many pupils are absent
  Any cancellations this afternoon
  Which room is the exam in
  Does insurance cover crowns?
  Has she had her booster
  Where are the spare gloves
  Is Friday a half day
  How do I explain decimals
  Will it hurt
  Did everyone hand it in
  What dose for a toddler
  Why is his grade so low?
  Can parents sit in
  How long is the wait
  Whose lunchbox is this
  Do you take walk-ins
  Are calculators allowed
  Any allergies
  When do reports go home
  Should I refer him
  What page are we on
  Is a referral needed
  How much is a cleaning
  Got a spare stethoscope
  Who has the lab key
  Could I switch classes?
  Was the fridge logged
  What's the catchment area
  You've signed the consent, yes
  Is it contagious
  How are resits graded
  Where does it ache
  Have the textbooks arrived
  Which vaccine comes next
  Morning or afternoon appointment
  Does this count toward the final
  Anyone free for bus duty
  When do the stitches come out
  醫師今天有看診嗎
  報告什麼時候交
  需要空腹嗎
  第三節誰代課
  檢查結果出來沒
  考試範圍到哪
  飯前吃還是飯後吃
  幾個人缺席
  下午還有名額嗎？
  在哪間教室考
  假牙健保有給付嗎
  手套放哪裡
  小數要怎麼教
  會不會痛
  作業都交了嗎
  幼兒劑量是多少
  他怎麼退步這麼多
  家長可以旁聽嗎
  還要等多久
  這是誰的水壺
  能現場掛號嗎
  可不可以用計算機
  有沒有藥物過敏
  成績單哪天發
  該幫他轉診嗎
  上到第幾頁了
  洗牙多少錢
  實驗室鑰匙在誰那
  能轉班嗎
  同意書簽了吧？
  這會傳染嗎
  補考怎麼算分
  哪裡不舒服
  課本到了沒
  何時拆線
  健保卡有帶嗎
  挂哪个科
  能走医保吗
  几点放学
  这道题咋做
  家长会是哪天
  要不要住院
  谁值日
  片子在哪儿取
  学费怎么交
