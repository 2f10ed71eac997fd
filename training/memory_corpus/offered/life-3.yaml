fact: |
  I'm dyslexic
  User is doing a part-time law degree at Birkbeck
  My thesis is on medieval wool exports
  I hold Irish and Canadian passports
  I get seasick
  My supervisor is Professor Lindqvist
  Our nearest airport is Bristol
  I get 25 percent extra time in exams
  User speaks Spanish at B2 level
  My passport expires in May 2031
  I'm scared of flying
  The campus library shuts at eight on weekends
  My licence is automatic only
  I have Global Entry
  We spend every August at my aunt's place in Brittany
  I left school at sixteen
  My scholarship depends on a 3.5 GPA
  I can read Korean but not speak it
  The 42 is the only bus that runs to our village
  User has gold status with Star Alliance
  My daughter is on the IB programme
  I commute by ferry
  All my lecture notes live in Obsidian
  Our campervan is 2.6 metres high
  my French tutor's called Amélie, we meet Tuesdays
  I can't sleep on planes
  The name on my passport is still my maiden name
  I majored in geology
  User's student visa allows twenty hours of work a week
  I feel sick if I read in a car
  My best friend lives in Osaka and has a spare room
  We own a timeshare in Tenerife
  The final counts for sixty percent of the anatomy grade
  I get 28 days of leave a year
  I'm the first in my family to go to uni
  My son now boards at a school in York
  Altitude hits me hard above 3,000 metres
  I've walked the Camino twice
  The department requires Chicago style
  User studies best before dawn
  Our car does about 240 miles on a charge
  I grew up in Nairobi
  My travel insurance is an annual policy through the bank
  Today Tutors is the agency that teaches my son maths
  I've got a railcard
  My partner needs a visa for the Schengen area
  I took three years of Latin
  The dog stays with my cousin whenever we travel
  My phone doesn't support eSIM
  I share a dorm with two nursing students
  User homeschools both children
  My check-in suitcase weighs 4.8 kg empty
  I have no sense of direction, never have
  School half term always falls a week later than my sister's kids'
  I'm bilingual
  我念護理系
  使用者在準備地方特考一般行政
  我的指導教授是黃明德老師
  我會暈船
  我有日檢N2
  我的護照效期到2032年
  我家離小港機場十分鐘
  論文題目是日治時期的糖業鐵道
  我怕高
  我是長榮金卡會員
  系上畢業門檻是多益七百五
  兒子讀的是華德福學校
  我每天搭區間車從中壢通勤到台北
  我有台美雙重國籍
  我高職讀餐飲科
  使用者一年有十四天特休
  我看得懂德文但不會講
  我們每年清明都回金門
  我在飛機上從來睡不著
  學校宿舍十二點門禁
  我有閱讀障礙
  英文家教是每週六早上兩小時
  我姊住雪梨，去澳洲都住她家
  我只有普通重型機車駕照
  我現在的學籍在空中大學
  獎學金規定每學期平均要八十五分
  我的筆記都寫在GoodNotes
  我在紐西蘭打工度假過一年
  我坐後座一定暈車
  護照上的拼音是威妥瑪
  女兒是美術班的
  出國時貓都寄在表妹家
  我們村一天只有四班公車
  我是轉學生啦，大二才進來的
  使用者早上記憶力最好
  我上合歡山就會高山症
  我的行李箱是二十八吋
  統計學這門課期末考占一半
  我不會注音，打字用倉頡
  我先生是澎湖人
  我大學雙主修哲學跟資管
  我的台胞證是五年期卡式的
  我們家的車是七人座
  我本科学的是土木
  用户的考研目标是武大新传
  我有十年美签
  我回老家得先坐高铁再转大巴
  我英语过了六级
  孩子上的是寄宿制初中
  我的驾照是C2
  我是文科生，没学过微积分
  用户在德国亚琛读博
  我们学校一年有三个学期
  我晕机
  我的母语是粤语
constraint: |
  Aisle seat, always
  Never book a layover under ninety minutes
  Give me hints on homework, never the answer
  User wants her Spanish corrected every time
  No hostels
  Check baggage fees before showing me any fare
  Citations should be APA 7
  I won't take red-eye flights
  Always let me try the problem first
  Hotels must have free cancellation
  Show Japanese with furigana, no romaji
  Two sights a day max on any itinerary
  Don't write my essays for me even if I beg
  User prefers trains for anything under six hours
  Flashcards get one fact each
  I never fly Ryanair
  Study blocks may not run past fifty minutes
  Always give departure times in local time
  British spelling in all my coursework
  Avoid toll roads whenever you route me
  Quiz me at the end of every lesson from now on
  No cruises, no coach tours
  We need connecting rooms whenever the kids come
  Explain maths with a worked example before the theory
  Never cite Wikipedia in my papers
  Get me to the airport three hours early, every trip
  I only travel with hand luggage
  Keep Friday evenings clear of revision
  Don't sugarcoat feedback on my writing
  User will not visit attractions with captive dolphins
  Road trips need a break every two hours
  Never share my travel dates publicly
  Ground floor rooms only when Mum's with us
  機位一律選靠窗
  不搭紅眼班機
  解題時永遠先給提示，不要直接講答案
  使用者要求英文寫錯就馬上糾正
  住宿一定要有獨立衛浴
  行程一天最多三個點
  引用格式都用APA第七版
  我不跟團
  日文漢字都要標假名
  訂房只訂可以免費取消的
  以後單字都附一個例句
  轉機至少要留兩小時
  帶爸媽出門不排爬坡的景點
  作文不要幫我代寫，只能給建議
  報票價都要含行李
  使用者偏好搭火車勝過客運
  讀書計畫每週要空一天
  連假絕對不走雪隧
  音標請固定用KK
  飯店要離車站走路五分鐘內，這是底線
  教我女兒數學不可以用超過小五的方法
  每次上完課都考我五題
  訂旅館前一定先看有沒有禁菸房
  不要拿我的成績跟別人比
  我出國從不自駕
  文獻只引有同儕審查的
  高铁一律订二等座靠过道
  以后讲题都分步骤写
  用户不接受带购物点的旅行团
  复习计划别排到十一点以后
  酒店必须含早
  别给我推网红打卡地，我从来不去
conclusion: |
  The rail pass isn't worth it for our route, singles are 90 euros cheaper
  Registrar confirmed my transfer credits count toward the minor
  Most of my lost marks come from misreading the question
  We picked Lisbon over Rome for the honeymoon
  The visa was refused because the bank statement was too old
  Checked and the card's insurance covers rental car excess
  Organic chem is a prerequisite for the pharmacology module
  Flying from Manchester beats Heathrow once parking is included
  Placement test put me at B1
  The airline owes us 400 each since the delay was a crew shortage
  The quote in chapter two is misattributed, it's from Burke
  Our tent is too big for the pitches at Glenmore
  Decided to take the Edinburgh offer as it comes with funding
  The assessment found that Mia has dyscalculia
  The roaming bill came from photo backup running abroad
  My survey results hold after removing the outliers
  The 7:12 is the only train that makes the ferry connection
  The older edition of the textbook has the same exercises
  A semester abroad won't delay graduation, the audit showed
  The cabin bag is 2 cm over easyJet's limit
  The pass to the lake is closed every winter so the trip has to be in summer
  算過了，這條路線買JR Pass不划算
  教務處確認暑修的學分可以抵
  多益卡關的主因是閱讀寫不完
  蜜月最後選了捷克
  簽證被退是因為照片不合規格
  查證後確定信用卡的旅平險不含海外醫療
  問卷信度偏低是第七題反向題沒轉分
  四個人去台南，開車比高鐵省一半
  程度測驗結果我適合從中級班開始
  兒子數學差的根源是分數觀念沒建立
  跟教授討論後定案，論文改做質性訪談
  那間民宿沒有合法登記
  我的推車尺寸符合登機規定
  比較後決定讀成大，因為有全額獎學金
  漫遊費爆掉是背景更新造成的
  對過課表，輔系跟必修衝堂，無法四年修完
  查重率高是因为参考文献格式不对被算进正文
  核实了，我的专业不符合这个岗位的报考条件
  去成都卧铺比飞机便宜四百，定了坐火车
  模考分析下来失分集中在立体几何
lesson: |
  Rereading notes did nothing for my grades, past papers did
  Forty minutes isn't enough to change planes at Frankfurt, we missed it
  Tried studying at home and got nowhere, the library works
  Booking through a reseller made the refund impossible, go direct
  Fifty new cards a day buried me in reviews, fifteen is sustainable
  Five cities in a week left the kids wrecked, stay in one base
  Pulled an all-nighter and blanked in the exam, sleep beats cramming
  Airport exchange desks cost me twelve percent, use a bank ATM
  My supervisor ignores long emails but answers one-line questions
  Should have photographed the hire car, got billed for an old scratch
  Group revision turns into gossip for me so I do it solo
  Travel sickness pills only work if I take them an hour ahead
  Leaving references to the end cost two days, cite as I write
  Lost my meds with a checked bag once, they go in the carry-on now
  The Alhambra sells out weeks ahead, turning up on the day failed
  English subtitles stopped me listening, French ones helped
  Uploading at the deadline failed when the portal crashed, submit the night before
  Online maps died in the Highlands, download them first
  Driving straight after a long-haul flight was dangerous, book a night near the airport
  Music with lyrics ruins my reading, rain sounds don't
  Venice in August was unbearable for Dad, go off season
  單字用抄的記不住，改用間隔重複才有效
  在成田轉機只留一小時根本來不及
  試過在宿舍念書都在滑手機，去圖書館才讀得下
  透過代訂網買機票改期被收兩次手續費，以後走官網
  考前熬夜結果腦袋空白，睡飽比較實在
  帶小孩天天換飯店太累，定點住才玩得好
  論文只存隨身碟壞掉就沒了，一定要雲端備份
  行動電源放托運被叫回去開箱，要隨身帶
  只看詳解以為會了，考試照錯，得自己重算
  連假當天才買台鐵票只能站到台東，開賣就要搶
  寄信給教授都石沉大海，下課直接堵人比較快
  日本鄉下很多店不收卡，上次差點沒飯吃，要帶現金
  計畫排太滿三天就放棄，排七成才撐得久
  暈船藥上船才吃沒用，要提早半小時
  租車沒先錄影被凹刮傷，取車要繞一圈拍
  冬天去綠島船常停開，白跑一趟，要挑夏天
  国庆去黄山光排队就五小时，得错峰
  光看网课不刷题分数一点没涨，必须动手
  到了故宫才知道不卖现场票，要提前预约
  一到拉萨就猛逛结果高反了，头一天得歇着
guess: |
  Fares will probably drop in January
  I think I scraped a pass
  Heard the stats lecturer is a harsh marker
  Maybe we'll do Greece next year
  The user might be a postgraduate
  There's talk of a rail strike
  I'd imagine the hotel has a hairdryer
  Chapter six is bound to come up, surely
  If I'd studied medicine I'd be miserable
  Some blog said you don't need a visa
  It's about three hours' drive, give or take, never done it
  I could see myself living in Berlin
  Pretty sure the museum is free but don't quote me
  He's likely to get into the grammar school
  My roommate reckons they curve the grades
  The bag must have been left in Dubai
  Iceland is supposed to be pricey
  Toying with the idea of a master's
  User's spelling hints that they are Australian
  We'd make the connection if everything ran on time
  I get the sense my tutor doesn't like me
  The beach is walkable, going by the pictures
  They may scrap the oral exam
  Italian can't be that hard if you know Spanish
  I expect it'll be crowded
  Those reviews look fake to me
  Perhaps I'm more of a visual learner
  The deadline's either the 9th or the 19th
  With luck we'll get an upgrade
  A cabbie told us the old town floods
  Fifty-fifty whether the ferry sails
  I assume breakfast is included
  She's been quiet, so exam nerves, I guess
  It's conceivable I left the passport at Mum's
  People say second year is the worst
  Imagine if we just sold up and travelled
  Tuition is rumoured to be going up
  That shortcut would save ten minutes, possibly
  I dare say the professor won't notice
  Can't help thinking we were overcharged
  The course is easy according to some guy on Reddit
  My hunch is they've overbooked it
  Wouldn't be shocked if I have to resit
  The clocks change that weekend, I believe
  機票過完年應該會降吧
  我覺得這次大概會被當
  聽學長說那堂課很涼
  明年也許去北海道
  使用者可能是研究生
  颱風來的話船八成會停
  飯店照理說會有吹風機吧
  第五章我猜會考
  當初要是念理組說不定比較好找工作
  PTT上有人說不用簽證
  開過去差不多三小時吧，沒開過
  教授好像不太喜歡我的題目
  行李搞不好還在香港
  據說冰島一碗麵要八百塊
  有點想考研究所，還沒個譜
  那些評論看起來像洗的
  今年錄取分數恐怕會拉高
  櫻花或許會提早開
  從照片看離海邊似乎不遠
  傳聞學費要調漲
  運氣好的話候補得上
  我記得是十號截止，又好像是二十號
  韓文感覺沒有很難吧
  計程車司機說那條路快通了，誰知道
  他多半是抄同學的
  假如請得到假，就有機會去環島
  這題答案不是B就是C
  早餐想必有附吧
  大家都在猜老師會調分
  我懷疑導遊有抽成
  使用者問了很多京都的事，推測近期要去日本
  護照大概塞在哪個包包裡
  我可能比較適合自學
  那邊冬天不至於太冷吧
  估计今年国家线得涨
  听说那个导师特别push
  没准能抢到票
  这分数上一本有点悬
  小红书上说那边宰客，不知真假
  用户像是个高中生
  要是不堵车兴许能赶上
  八成是要延毕了
  我寻思着淡季人能少点吧
  宿舍好像要装空调了
process: |
  Find flights to Porto for the second weekend in June
  The user asked for help with a quadratic equation
  Checking seat availability
  I'll draft a four-day itinerary
  Quiz me on chapter three
  Assistant corrected two verb endings
  Boarding pass added to wallet
  Cut this paragraph to 150 words
  Let me recalculate the route
  My mistake, the museum is shut on Mondays so I'll redo day two
  Generated 30 flashcards
  Get me a cab to the station
  We reviewed the causes of the First World War
  Filtering hotels by rating
  User uploaded lecture slides
  Explain that again more slowly
  Next we'll tackle the conclusion
  Search returned 46 results
  I can add restaurant picks for each day
  Proofread my cover page
  Filled in the first half of the visa form
  Turn left in 200 metres
  Here is a summary of the article
  User and assistant practised ordering food in German
  Emailing the hotel about a late arrival
  Put Kyoto before Nara
  About to start the practice test
  Bibliography exported
  The booking page timed out, retrying
  Translate this sign
  Marked your answers and highlighted the errors
  One moment while I compare fares
  Make me a packing list
  The assistant outlined three essay structures
  Read the intro, skimming the methods next
  Start a pomodoro
  I don't have access to live train times
  Itinerary shared with Priya
  Skip this one
  User requested a simpler explanation of osmosis
  Opening the airline's check-in page
  Finished the outline and moved on to section one
  Show me cheaper ones
  To recap, we looked at trains and buses
  幫我查下週五去福岡的機票
  使用者請助理解一題三角函數
  正在查詢剩餘座位
  我來排一份五天四夜的行程
  考我第三課的單字
  助理修正了兩處文法
  登機證已加入錢包
  這段縮到兩百字
  抱歉剛剛算錯，我重新推導一次
  已產生二十張字卡
  叫一台車到高鐵站
  我們複習了清領時期的重點
  依評分篩選飯店中
  使用者上傳了上課講義
  再講一次，慢一點
  接著來寫結論
  共搜尋到三十八筆房源
  如果你願意，我可以加上每天的餐廳
  簽證表格填到第二頁
  前方三百公尺右轉
  以下是這篇文章的摘要
  本次對話練習了日文點餐
  把奈良移到第三天
  先看題目，再畫關鍵字
  訂票頁面逾時，重新整理中
  翻譯這個路牌
  考卷改完了，錯的已標紅
  列一張行李清單
  助理介紹了三種筆記法
  這題跳過
  我沒辦法取得即時航班資訊
  行程表寄給小雅了
  換便宜一點的給我看
  大綱寫完，開始補第一節
  帮我抢一张回郑州的票
  用户询问了雅思报名流程
  正在为您重新规划路线
  把这篇作文润色一下
  参考文献已导出
  我先读摘要，然后给你归纳
  助手讲解了牛顿第二定律
  导航去虹桥火车站
  候补订单已提交
  再出三道类似的题
chit_chat: |
  Bon voyage
  Practice makes perfect
  Oh I get it now
  Not all who wander are lost
  Exams are the worst
  You explain things so well
  Wanderlust is real
  You learn something new every day
  hola amigo
  Are we there yet, lol
  Fingers crossed
  It's the journey that counts
  Brain go brrr
  Gotcha
  When in Rome
  No place like your own bed
  Thanks, teach
  Time flies
  Knowledge is power
  Wow, stunning
  Airports, man
  Better late than never
  That was fun
  Cs get degrees
  The world's a big place
  hmm interesting
  Slow and steady
  Off we go then
  Take me with you haha
  It's all Greek to me
  Phew
  See you on the other side
  Holidays never last long enough
  Makes sense
  Could be worse
  Live and learn
  Small world
  Ta very much
  What a time to be alive
  You and me both
  Anyway, yeah
  Here goes nothing
  一路順風
  學海無涯
  喔喔原來如此
  讀萬卷書不如行萬里路
  考試真討厭
  你好會教喔
  活到老學到老
  歐趴歐趴
  出去玩就是爽
  好美喔
  假期總是過得特別快
  書到用時方恨少
  感恩感恩
  臨時抱佛腳啦哈哈
  世界真小
  懂了懂了
  還是家裡的床最好
  衝啊
  一分耕耘一分收穫
  羨慕欸
  我的腦袋是裝飾品
  旅行的意義嘛
  先這樣，掰
  有志者事竟成
  嚇我一跳
  計畫趕不上變化
  也是啦
  哈囉我又來了
  盡人事聽天命
  太神啦
  船到橋頭自然直
  長知識了
  诗和远方啊
  卷不动了哈哈
  世界那么大
  逢考必过
  妥了妥了
  学霸就是不一样
  来都来了
  谢谢老师
  好家伙
  重在参与嘛
fleeting: |
  I'm at gate 23
  Flight's delayed forty minutes
  Sitting in the back of the lecture hall
  The library is freezing today
  User is on a train
  My brain is fried
  Just landed
  There's a baby crying in row 12
  I'm on page 84
  The hotel wifi keeps dropping tonight
  Nervous about this afternoon
  We're stuck behind a tractor
  Sun's just come out over the harbour
  Bus is due in three minutes
  The lecturer is running late
  Still waiting at the baggage carousel
  My pen's run out
  Jet lagged and wide awake
  User is revising in a cafe
  Security line is barely moving
  Word count is at 1,140
  We're a bit lost
  Room isn't ready yet
  Just walked out of the exam
  It's 34 degrees on the beach
  Quarter of a tank left
  Roommate's snoring
  The seat next to me is empty
  Can't focus at all this morning
  Suitcase is open on the bed
  We're going through a tunnel
  The printer on this floor is jammed
  Fog's rolling in
  Ten minutes till class
  My feet are killing me from all the walking
  The guide is handing out tickets
  Buzzing about the trip
  Having a beer by the pool
  Platform's packed
  Everyone else has gone to lunch
  Seatbelt sign is on
  My shoes are soaked
  我在登機門前面
  班機延誤半小時
  教授還沒來
  圖書館今天沒位子
  使用者正在搭捷運
  念到頭昏腦脹
  剛落地
  後座小孩一直踢椅背
  講義看到第四十頁
  飯店網路這時候好卡
  等一下要上台好緊張
  國道五號塞爆了
  山上起霧了
  公車還有三分鐘
  行李還沒轉出來
  立可帶用完了
  時差害我現在超清醒
  安檢排好長
  報告才寫了八百字
  我們好像繞回剛剛的路口了，人在便利商店前
  房間還在打掃
  剛考完走出教室
  油剩一格
  室友在打電動
  隔壁座位沒人
  今天完全不想念書
  車子進隧道了
  再五分鐘下課
  逛到腳好痠
  人在九份，飄著小雨
  導遊在點名
  鞋子全濕了
  夕陽正要下山
  高铁刚过南京南
  我在自习室呢
  景区门口全是人
  老师拖堂了
  司机还有两公里到
  这会儿脑子一团浆糊
  宿舍突然停水了
  用户正在候车
  刚到酒店躺下
question: |
  Do I need a visa for Vietnam
  What's the difference between ser and estar?
  how early should I get to Gatwick
  When is my essay due
  Is Naples safe at night?
  Can I bring a razor in hand luggage
  what does mitosis actually do
  Which terminal are we flying from
  How do you cite a podcast
  cheapest way from Paris to Lyon?
  Does this paragraph make sense
  Are the shops open on Sunday in Munich
  Why is the answer negative
  What plug do they use in Malta
  Should I take the gap year?
  do people tip in Korea
  How many credits do I have left
  Is it who or whom here
  Where did we stay in Seville last time
  any tips for memorising the periodic table
  Will my phone work in Turkey
  How far is the hotel from the beach
  so the exam is open book?
  Who wrote Middlemarch
  Have I booked the return yet
  What happens if I fail one module
  worth getting the city pass?
  Was that the last train
  去泰國要簽證嗎
  は跟が差在哪
  要提早多久到機場
  報告什麼時候要交
  沖繩幾月去最好？
  噴霧可以帶上飛機嗎
  這題為什麼選C
  我們是第幾航廈
  網頁要怎麼寫進參考文獻
  台北到墾丁怎麼去最快
  這段讀起來通順嗎
  韓國的插頭長怎樣
  我還差幾學分
  該先工作還是先讀研究所
  上次在台東住哪一間
  有沒有背單字的訣竅
  歐洲要給小費嗎
  所以期中考不考第四章？
  回程票訂了沒
  被二一會怎樣
  西瓜卡還買得到嗎
  末班車幾點
  学生票一年能买几次
  考研政治啥时候开始背
  港澳通行证咋续签
  这道题还有别的解法吗
  去新疆几天够玩
  改签要手续费不
