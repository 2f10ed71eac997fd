fact: |
  Payroll goes out on the 25th
  I'm a paralegal
  User is executive assistant to the finance director
  Our office is on the fourth floor of the Corn Exchange
  Expenses are filed in Concur
  The board meets on the second Thursday of each quarter
  Signed contracts are kept in the fireproof cabinet
  Noreen handles supplier invoices
  I work part-time
  Staff may carry over five days of leave
  The company is now called Harbour Lane Ltd
  Our biggest client pays by check
  User reports to Devika Rao
  The Cedar room seats twelve
  The annual staff survey opens each May
  We use Outlook and Teams
  My school run is at 3:15 every weekday
  The lease ends in September 2029
  Probation here lasts six months
  User has dyslexia
  The Osaka office doesn't work in English
  Purchase orders begin with the department code
  The clinic's front desk closes for lunch from one to two
  Thank-you letters to donors are signed by the chair
  Our auditors are Pell and Marsh
  I go by Jo
  The sales team is split into public sector and commercial
  Brand templates are in the Marketing folder on SharePoint
  User is a qualified first aider
  Standard payment terms are net 45
  The newsletter has about 8,000 subscribers, mostly teachers
  我是會計
  公司每月五號發薪
  使用者在律師事務所當行政助理
  我們辦公室在內湖
  請假要用人資系統送單
  大小章由財務經理保管
  部門週會固定在週一早上十點
  我的主管是陳協理
  報帳每月二十號截止
  公司現在每週三可以在家上班
  最大的客戶是一家日本商社
  總務是淑芬
  使用者看日文沒問題，但不會說
  大會議室可以坐二十人
  我們的付款條件是月結六十天
  試用期是三個月
  合約正本放在三樓檔案室
  尾牙都辦在農曆年前兩週
  老闆吃全素
  公文要先經過秘書室才會到處長
  我每天要五點半去接小孩
  記帳委託給誠信會計師事務所
  使用者左耳聽力不好
  公司有四十二名員工
  年度預算每年十月開始編
  好市多的商業會員卡登記在公司名下
  我们公司用飞书办公
  用户是人事专员，负责社保和考勤
  报销需要部门总监审批
  总部在苏州，分公司在成都
  我管采购
  公司是小规模纳税人
constraint: |
  No meetings before ten
  Never send an email on my behalf without showing me
  User wants minutes with owners and due dates
  British spelling, always
  Client emails should fit on one screen
  Check my personal calendar too before booking anything
  Sign my emails off with just "Thanks, Ruth"
  Keep Friday afternoons free
  Salary details may only be shared with HR
  Purchases over 5,000 need three quotes
  I hate exclamation marks
  Send external documents as PDF
  Always copy Martin on anything to the landlord
  User prefers aisle seats on work trips
  From now on default meetings to 25 minutes
  Slides get one idea each
  Don't use the phrase "circle back" in my drafts
  Use tracked changes on every contract
  Run all press statements past legal
  Mass mailings go in Bcc
  File names start with the date
  Leave fifteen minutes between my appointments
  Job adverts must state the pay range
  Never promise a delivery date in a sales reply
  User wants bad news first
  Address Dr Okafor by her title
  Don't message my team after six
  Decline invitations that have no agenda
  Bank detail changes must be confirmed by phone
  Archive my mail rather than deleting it
  Team lunches always need a halal option
  早上九點前不要排會
  信件寄出前一定要先給我看
  對客戶一律用您
  使用者希望會議紀錄只寫決議和待辦
  公文用標楷體十四號字
  簡報不要超過十頁
  報價單都要註明有效期限
  午休時間別排事情
  以後寄給廠商的信都副本給採購
  薪資資料不得放在共用資料夾
  我不喜歡信裡有驚嘆號
  出差優先訂高鐵靠走道的位子
  合約用印前必須經過法務
  檔名最後要加版本日期
  使用者要求摘要控制在三百字內
  下班後不要傳訊息給同仁
  訂便當永遠要留兩份素食
  中英文之間要空一格
  會議資料最晚前一天寄好
  超過三萬元的採購要三家比價
  稱呼黃董不要叫黃總
  對外文件只給 PDF
  從現在起週報改用條列
  不要替我答應任何邀約
  履歷看完要銷毀，不可留存
  催款信語氣要客氣但寫明日期
  周报每周五下班前必须提交
  用户要求通知里不用网络用语
  发票抬头一律写公司全称
  给领导的材料先写结论
  跨时区会议都标北京时间
  合同金额必须同时写大小写
conclusion: |
  The ledger gap was an invoice entered twice
  We chose the Riverside venue because it's the only one with step-free access
  The lease allows subletting with written consent
  The team agreed to replace the weekly status meeting with a written update
  Legal confirmed we may use the photos in print but not online
  The copier contract renews automatically unless cancelled 90 days ahead
  Late payments from Brightwell were due to a missing PO number
  Exit interviews show scheduling is the top reason people leave
  We pay for 31 design licences and only 12 are used
  The reference check confirmed all of the candidate's employment dates
  Invitations were an hour off because the room calendar was set to Lisbon
  The grant cannot be spent on salaries
  Outsourcing payroll costs less than the software plus staff time
  Our insurance doesn't cover equipment kept at home
  The committee rejected the four-day week for the support desk
  The missing letters had been going to our old suite number
  The overtime errors came from a formula that ignored bank holidays
  Electronic signatures are valid for all our supplier agreements, counsel confirmed
  The trade fair produced two customers and didn't cover its cost
  Approvals take nine days on average, seven of them waiting for one signature
  The vote settled the new name as Fieldnote
  Desk usage peaks at 62%, so a second floor isn't needed
  The client's contract caps price rises at 3% a year
  Switching couriers saved 1,800 over the year thanks to flat rates
  The two policy versions differ only in the travel section
  The May payslips were wrong because the pension rate wasn't updated
  Tuesday at four is the only slot that suits all three offices
  Training fees count as exempt under our VAT ruling
  The mail merge failed on names containing commas
  The tender was lost on price, according to the buyer's scoring sheet
  Management decided reception stays staffed in person
  帳差三百元是銀行手續費沒入帳
  會議決議明年起停印紙本型錄
  法務確認這份合約沒有競業條款
  比價結果影印機用租的比較划算
  客戶遲付是因為發票統編打錯
  最後選定在宜蘭辦員工旅遊，得票最高
  離職主因是輪班，訪談結果很一致
  租約規定提前解約要賠兩個月
  加班費算錯是公式漏了休息日
  這筆補助不能用來買設備
  看過三年紀錄，確定沒有重複付款
  簽核慢的癥結在紙本要跨廠區傳送
  團保不理賠上下班以外的私人行程
  董事會否決了搬遷案
  客戶收不到信是附件超過對方的上限
  兩版合約只差在付款期限
  參展帶來的訂單不夠支付攤位費
  會計師認定這筆支出要列為資產
  討論後確定由業務部先接客訴再轉品保
  打卡異常是卡鐘時間快了四分鐘
  現在的座位數足夠，盤點後決定不擴租
  標案落選是因為少附實績證明
  電話費偏高是三支停用門號沒退租
  徵才管道以員工推薦的留任率最高
  中秋禮盒定案用在地的柚子
  問卷結果多數同仁選擇彈性上班
  对账差异是跨月发票造成的
  会上敲定由市场部牵头年会
  法务确认该条款无效
  报销被退回的原因是缺少行程单
  评估下来自建食堂不划算
  供应商最终选了报价第二低的，因为能开专票
lesson: |
  Emailing drafts around gave us five versions, a shared document fixed it
  Tried a poll with twelve time slots and nobody answered; offer three
  Check hidden tabs before sending a workbook, we once exposed our margins
  Chasing that client by email never works, phoning accounts does
  Black boxes drawn over a PDF left the text copyable, use real redaction
  Sorting one column scrambled the address list, select the whole table
  Booking the party in November left no venues, start in August
  The ask got missed at the bottom of a long email, so put it first
  Run a test merge to yourself, last time 300 people got Dear FirstName
  Fonts shifted on the venue's laptop, bring a PDF copy
  A verbal discount led to a dispute, confirm in writing
  Reusing an old proposal left another client's name in it; start from the blank template
  Actions assigned to the whole team never got done, name one person
  Recalling a message only drew attention to it
  Ordering laptops on the start date left hires idle for a week
  The portal may time out without saving, we lost a bid that way, so draft offline
  Named staff surveys got only praise, anonymous ones got answers
  Thermal receipts faded before the audit, scan them on arrival
  Editing the whole recurring series wiped the room bookings, change single occurrences
  Machine-translating the contract garbled the liability clause, use a legal translator
  Five interview rounds lost us good candidates, three is enough
  Monday morning training had poor turnout, midweek filled up
  Autocomplete sent the quote to the wrong Sarah; add recipients last
  Catering for every RSVP wasted a third of the food
  You should get the PO before starting, we waited four months for payment without one
  Shared passwords in a notebook went missing, the password manager ended that
  Pasting from Word broke the newsletter layout, paste as plain text
  Hybrid meetings on a laptop mic left remote staff unable to hear
  Skipping the printed proof cost us 2,000 brochures
  Accounts opened under a personal email were lost when she left, use a role address
  A general reminder to all got no timesheets, individual ones did
  用群組公告沒人看，逐一私訊才收得齊
  上次沒先試印，五百份邀請卡顏色全跑掉
  檔案用信件來回改會亂，改用共編才解決
  口頭答應的折扣後來各說各話，要留書面
  試過週五下午開會，出席率很差，改週二就好了
  合併列印前沒檢查欄位，稱謂全部錯位
  尾牙場地十一月才訂已經沒位子，九月就得訂
  催那家客戶寄信沒用，要直接打給會計
  沿用舊報價單忘了改日期被退件，要從空白範本開始
  感熱紙收據放半年就看不到字，拿到要先影印
  簡報影片用連結，現場沒網路就播不了，要內嵌
  待辦沒寫負責人，結果沒有人做
  標案壓到最後一小時上傳，系統塞住沒投成
  隱藏欄位沒刪就寄出，成本被客戶看到，要另存乾淨版
  交接只靠口述漏了一堆，寫成清單才完整
  一次寄三百封被當垃圾信，要分批
  騎縫章漏蓋整份合約被退，用印後要逐頁翻
  面試通知只寄信常被放鴿子，前一天打電話有效
  報名人數照單訂餐剩很多，抓八成剛好
  直接改範本檔害大家都套到錯的，要先複製
  跨國會議沒寫時區，對方晚了一小時
  連假前匯款可能隔週才入帳，上次因此違約，要提早兩天
  請主管開放式給意見等不到回覆，給兩個選項就很快
  掃描解析度太低被機關退件，至少要三百 dpi
  新人第一天塞滿課程吸收不了，分一週比較有效
  用個人帳號建表單，人一離職就打不開
  发票攒到年底再报被财务拒了，要当月报
  试过线上签到，年纪大的同事不会用，还得备纸质表
  没提前对议程，会开了三小时没结果
  先盖章后填内容出过事，必须填完再盖
  快递合同没留单号，丢了查不到
  长邮件领导不看，三句话说清才有回复
guess: |
  I think the meeting got moved
  Rumour is there's a reorg coming
  The client will probably push back on price
  Sounds like Dan is job hunting
  Bonuses might be smaller this year
  The invoice is sitting in someone's inbox, I expect
  She seemed annoyed by the email
  If we hired a temp we could maybe catch up
  They're supposedly closing the Bristol office
  My read is that the boss hasn't decided
  The user is perhaps in HR
  Forty people will turn up, give or take, who can say
  Legal is bound to object
  Somebody said the parking is going to be charged
  The contract may have lapsed
  I get the impression they've picked another vendor
  Chances are the budget gets cut
  He's ignoring me on purpose, I bet
  The stapler has likely migrated to sales
  According to the grapevine we're being acquired
  That receipt could be in my other bag
  Were I in charge, morale would be higher
  The candidate looks the type to leave in a year
  I believe the deadline is the 15th, don't quote me
  Their silence suggests a no
  Presumably finance has a copy
  The new director is said to hate slides
  Wondering whether the offer was too low
  It went to spam, most likely
  We'd save a bit by going paperless, I suppose
  The audit shouldn't take long, touch and go though
  Possibly a typo in the account number
  Kim has a hunch the rent is going up
  I'm fairly sure but not positive that it was signed
  The printer guy seems to come on Thursdays
  Half the team would quit over that, I imagine
  Maybe they never got the attachment
  聽說年後要改組
  年終可能會縮水
  客戶大概嫌太貴
  我猜經理還沒看信
  小張好像在找工作
  會議應該會延期吧
  那張發票搞不好夾在別的卷宗裡
  茶水間在傳公司要被併購
  感覺老闆不太滿意
  如果多請一個人或許就忙得過來
  對方八成已經找別家了
  預算恐怕過不了
  印象中合約是簽兩年
  使用者似乎是主管職
  據說新來的副總很嚴
  說不定信跑到垃圾信匣
  看他的臉色，這案子凶多吉少
  報名的頂多三十個吧
  法務多半會有意見
  房東想必又要漲租
  我在想她是不是誤會了
  那個應徵者看起來待不久
  有人說明年要取消遠距
  照理講財務那邊會有底
  沒回信大概就是沒興趣
  要是早點報價，也許就拿到了
  截止日好像是月底，不太確定
  該不會是帳號抄錯
  這次升遷我看是輪到阿凱
  小道消息說要搬辦公室
  估计领导不会批
  听说要裁员
  甲方没准还要改
  这事儿八成要黄
  好像下个月调薪
  我觉得他可能忘了
  据说考勤要改成刷脸
process: |
  Drafted the reply and left it in the outbox for review
  Move my two o'clock to three
  The user asked for help wording a reminder
  Assistant summarised the attached report
  Looking for a free slot on Thursday
  Invitation sent to six attendees
  Make it sound friendlier
  I'll format the table and then add the totals
  Sorry, I misspelled her name
  I can prepare a shorter version as well
  Print two copies
  Went through the inbox and flagged five messages
  Here's a draft agenda
  User provided the notes from the call
  Transcribing the recording
  Forward this to accounts
  Added a title slide
  The conversation covered leave policy and expenses
  Proofreading page four
  Book a table for the visitors
  Attached the receipt to the claim
  Then I'll merge the PDFs
  Translate this paragraph into German
  Assistant offered three subject lines
  Renamed the file and uploaded it
  Cut the second paragraph
  Entered twenty of the fifty business cards
  Calendar updated
  User said the tone was too stiff and asked for a rewrite
  Let me pull up the template
  Order more envelopes
  Comparing the two contract versions
  Filled in the form up to section C
  Tell Greg I'm running late
  Your document is ready to download
  Collected the replies into one list
  Starting on the cover letter next
  幫我把會議改到下午
  已寄出邀請
  使用者請助理潤飾一封信
  助理整理了會議重點
  正在查大家的空檔
  語氣再客氣一點
  我先擬個草稿
  抱歉，日期寫錯了，馬上改
  這份印三份
  以下是修改後的公告
  接著加上頁碼
  轉寄給會計
  逐字稿打到一半
  使用者提供了活動的資料
  需要的話我可以翻成英文
  附件已上傳
  第二段刪掉
  對話內容是關於請假信怎麼寫
  幫我訂十個便當
  校對完前三頁
  行事曆已更新
  助理給了三個標題
  把名片輸入通訊錄了
  等一下會把兩份檔案合併
  跟王小姐說我晚點回電
  套用了公司的簡報範本
  比對兩版條文中
  表單填到第二頁
  使用者覺得太長，請助理縮短
  收件匣整理完畢
  帮我写个会议通知
  已提交审批
  用户让助手改写了开场白
  正在生成目录
  把这页拆成两页
  接下来汇总各部门的回复
  我来调一下格式
chit_chat: |
  Happy Friday!
  This meeting could have been an email
  Thanks so much, you're a star
  Hope you had a lovely weekend
  Living the dream
  Communication is key
  Mondays, eh
  Perfect, ta
  Have a good one
  Paperwork never ends
  Reply-all claims another victim
  Sounds good
  People are people
  Congrats to all involved
  No rest for the wicked
  Coffee makes the world go round
  Oh dear
  Lovely jubbly
  Work smarter, not harder
  My pleasure
  Where does the time go
  Every office has its characters
  Noted with thanks
  Synergy, lol
  Enjoy the holidays
  That reads beautifully
  One thing at a time
  Hiya
  You can't please everyone
  Inbox zero is a myth
  Couldn't agree more
  It's been quite a journey
  Bye for now
  A lot goes into these things
  Ha, tell me about it
  Best colleague I never met
  Balance is important
  早安您好
  終於禮拜五了
  謝謝，寫得真好
  上班好比修行
  麻煩你了
  週末愉快
  開不完的會啊
  溝通很重要
  好的沒問題
  社畜的心聲
  恭喜恭喜
  錢難賺喔
  哈哈你很懂
  做人比做事難
  先這樣囉掰掰
  時間過得真快
  太貼心了吧
  能者多勞嘛
  不客氣
  每間公司都差不多啦
  薪水小偷報到
  嗯哼
  一步一步來
  新年快樂，萬事如意
  有你在真安心
  家家有本難念的經
  唉，人生
  就醬
  吃飯皇帝大
  說得也是
  打工人加油
  好嘞
  摸鱼使我快乐
  感谢感谢
  都不容易
  回头见
  格局打开了
fleeting: |
  I'm in a meeting
  The printer is jammed again
  There are 63 unread emails in my inbox
  The boss is out this afternoon
  User is running ten minutes late
  There's cake in the kitchen
  The Cedar room is occupied
  I'm swamped today
  A visitor is waiting in reception
  Teams is playing up
  Working from the sofa this morning
  The office is dead quiet
  I'm at the gate waiting to board
  We're out of milk
  Feeling a bit flat after that call
  The client is on the other line
  My badge is in my other coat
  It's pouring and I've no umbrella
  The window cleaners are outside
  Three people have accepted so far
  I'm about to head to lunch
  The heating hasn't kicked in yet
  Helen's away from her desk
  My throat is scratchy
  The post just arrived
  User is waiting for the interview to start
  There's a queue for the microwave
  The presenter is still on slide four
  I'm covering the phones for an hour
  The car park is full this morning
  Just got back from the bank
  My desk is buried in receipts right now
  The call is overrunning
  Someone's drilling upstairs
  I'm in a great mood
  The HR system is down for a few minutes
  Packing up to leave
  我在開會
  影印機又卡紙了
  信箱還有五十封沒讀
  老闆下午不在
  使用者會晚十分鐘到
  茶水間有人請喝飲料
  會議室現在有人
  今天忙翻了
  訪客在櫃台等
  我在捷運上
  剛被唸了一頓，心情很差
  便當還沒送來
  辦公室冷氣好冷
  客戶正在線上
  識別證忘了帶
  目前有八個人回覆
  等等要去郵局
  主任暫時不在位子上
  喉嚨有點痛
  外面太陽好大
  簽核系統一時登不進去
  我在幫同事代接電話
  午休剛結束，好想睡
  電梯前排了一堆人
  桌上堆滿了還沒貼的單據
  準備收東西下班
  樓上在消防演習
  視訊的聲音一直斷
  今天心情超好
  使用者在銀行等叫號
  我正往公司赶
  领导还在讲话
  打印机这会儿没墨了
  前台有个快递
  今天状态不太行
  同事们都下楼买咖啡了
  刚开完会，脑袋嗡嗡的
question: |
  When is the next board meeting?
  who signs off on travel
  Is the big room free at two
  How many leave days do I have left?
  Does this sound too blunt
  Where do we keep the letterhead?
  Has the invoice been paid
  What's the mileage rate
  Can I expense a taxi home?
  did Sam ever reply
  Which template do I use for quotes
  Is Monday a bank holiday?
  How do I add a page number in Word
  Who's taking minutes
  Should I copy her manager?
  What time is that in Singapore
  Are we still on for Thursday
  Do contractors get a laptop?
  Why was my claim rejected
  Affect or effect here
  Any dietary requirements in the group?
  What's the notice period on the lease
  You sent the agenda already?
  How formal does this need to be
  Whose turn is it to order lunch
  Is there budget left for training?
  Where did I save that deck
  Will the client accept a scan
  And the deposit?
  What did we decide last time
  Does it need two signatures?
  How long do we keep receipts
  The deadline's Friday, isn't it
  Who covers for Alice when she's off?
  Would a phone call be better
  what's the guest wifi called
  Have all the managers responded?
  下次開會是什麼時候
  這張單要給誰簽
  會議室下午有空嗎？
  我的特休還剩幾天
  這樣寫會不會太直接
  計程車費可以報嗎
  款項入帳了沒
  公司的統編是多少
  範本放在哪個資料夾
  要不要副本給經理？
  下週一有補班嗎
  頁碼怎麼從第三頁開始
  今天誰做紀錄
  對方回信了嗎
  報帳為什麼被退
  合約幾月到期
  有人不吃牛嗎
  敬啟者跟鈞鑒差在哪
  那訂金呢
  上次的結論是什麼
  這份需要蓋大小章嗎？
  憑證要保存幾年
  她的職務代理人是誰
  截止日是週五沒錯吧
  出差住宿上限多少
  用掃描檔可不可以
  紅包該包多少才不失禮
  新人哪天報到
  預算還夠嗎
  寄掛號還是快遞好
  这个流程走到哪一步了
  发票开专票还是普票
  年假能不能跨年休？
  会议链接是哪个
  公章在谁手里
  加班怎么调休
  这么写合适吗
