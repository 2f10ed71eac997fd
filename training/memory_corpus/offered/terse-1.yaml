fact: |
  The staging database is Postgres 16
  Tests run with make check
  The API gateway listens on port 9443
  CI runs on Buildkite
  The default branch is trunk
  Invoice 5531 was paid on 3 March
  Parcel 88120 went to the Leeds depot
  The budget is 42000
  The retry limit is 5
  The timeout is 45 seconds
  The standup is at 9:45
  The launch is on 12 October
  The deadline is Friday 6 November
  The rent is now 950
  The gym opens at 6am
  The secretary is Imran
  We use Jira for tickets
  We moved from Heroku to Fly
  I now live in Porto
  I live in Ghent
  I work at a bakery
  I like jazz
  I like oolong tea
  I'm left-handed
  I am a midwife
  I have two cats
  I drive a Corolla
  I speak Polish
  I play badminton
  I don't drink
  I no longer eat pork
  I hate coriander
  I'm allergic to latex
  My name is Odile
  My editor is Helix
  My shoe size is 41
  My dog is called Pickle
  My timezone is CET
  User likes hiking
  User prefers dark mode
  User is a pharmacist
  User lives in Accra
  The user has a toddler
  The user's favourite colour is teal
  Prefers aisle seats
  Works night shifts
  Lactose intolerant
  Likes light roast coffee
  The office is in Tallinn
  The cache is Redis
  The project uses pnpm
  Logs go to Loki
  Builds need Node 22
  Backups run at 02:00 UTC
  Deploys happen on Wednesdays
  Marta owns the payments module
  Kofi leads the mobile team
  The hall seats 240
  The shed is green
  The meeting room is on the fourth floor
  The quota is 20 GB
  The warehouse ships on weekdays only
  Customer 204 is on the Gold plan
  Ticket 771 belongs to the network team
  The fiscal year starts in April
  Shipping is free above 50 euros
  Parking costs 3 pounds an hour
  Billing is handled by Stripe
  The spare key is with the neighbour
  The release was postponed to 9 May
  The price went up to 14 dollars
  Our mascot is an otter
  The report covers Japan and Korea
  The repo is at git.example.org/shop
  Config lives in etc/app.toml
  The token is kept in the team vault
  Refunds take five working days
  The ferry leaves at quarter past
  The exam is on 14 January
  The service runs in eu-west-1
  The primary contact is Yusuf
  Python version is 3.13
  Monthly budget 800
  測試用 make check 跑
  資料庫是 MySQL 8
  閘道的埠是 9443
  預設分支是 trunk
  發票 5531 已在三月三日付清
  預算是四萬二
  重試上限是 5 次
  逾時設定是 45 秒
  站會在九點四十五
  上線日是十月十二日
  截止日改成 11 月 6 日
  房租現在是一萬八
  健身房早上六點開
  秘書是小蘭
  我們用 Jira 管工單
  我們從 Heroku 換到 Fly
  我現在住在台中
  我住新竹
  我搬到嘉義了
  我在麵包店上班
  我喜歡爵士樂
  我喜歡喝烏龍茶
  我是左撇子
  我是助產士
  我養了兩隻貓
  我開 Corolla
  我會講日文
  我打羽球
  我不喝酒
  我不吃牛
  我討厭香菜
  我對乳膠過敏
  我叫雅婷
  我的編輯器是 Helix
  我穿 41 號鞋
  我的狗叫豆花
  使用者喜歡爬山
  使用者偏好深色模式
  用户是药剂师
  用户住在成都
  偏好靠走道的座位
  喜歡淺焙咖啡
  有乳糖不耐症
  辦公室在內湖
  快取用 Redis
  專案使用 pnpm
  备份每天凌晨两点执行
  週三部署
  付款模組由小美負責
  禮堂有 240 個座位
  倉庫是綠色的
  會議室在四樓
  配額是 20 GB
  客戶 204 是金卡會員
  会计年度从四月开始
  滿千免運
  停車一小時四十元
  備用鑰匙在鄰居那裡
  發表會延到五月九日
  報表涵蓋日本和韓國
  退款要五個工作天
  考試在一月十四日
  主要聯絡人是阿凱
  包裹 88120 寄到桃園倉
  部門有十一個人
  單價調整為 140 元
constraint: |
  Use tabs
  Use metric units
  Reply in French
  Keep answers short
  No emojis
  Don't touch the vendor folder
  Do not edit generated files
  Never force-push
  Sign every commit
  Ask before deleting anything
  Write dates as day, month, year
  Round money to two decimals
  Cite your sources
  Avoid passive voice
  Book refundable fares only
  Run the linter before committing
  Call me Dee
  Put the summary first
  Refunds over 200 need approval
  Copy finance on supplier emails
  No calls on Sundays
  Use British spelling
  Give me the code first every time
  I want tables rather than prose, always
  Whenever I paste a log, point out the first error
  Don't ever book me a red-eye
  Show totals in yen by default
  用 tab 縮排
  一律用公制
  用繁體中文回答
  回答要簡短
  不要用表情符號
  不要動 vendor 資料夾
  禁止強制推送
  刪東西前先問我
  金額取到小數兩位
  引用要附出處
  只訂可退的票
  提交前先跑 linter
  結論放最前面
  退款超過兩千要主管核准
  週日不接電話
  報表用美元
  日期用民國年
  不得修改产生的文件
  我貼日誌的時候都先指出第一個錯誤
  每当我问价格都附上税额
  不管問什麼都先給結論
  預設用日圓顯示
conclusion: |
  The leak was in the image cache
  The outage was caused by an expired certificate
  The slow query lacks an index on created_at
  March had 412 complaints
  Option B is cheaper
  The flaky test depends on the clock
  We chose SQLite for the kiosk
  Late delivery is the largest complaint category
  The noise comes from the rear bearing
  The north route saves twenty minutes
  記憶體洩漏出在圖片快取
  斷線是憑證過期造成的
  慢查詢是少了索引
  三月共有 412 件客訴
  B 方案比較便宜
  最後決定用 SQLite
  客訴最多的是延遲到貨
  异响来自后轮轴承
  走北線省二十分鐘
guess: |
  I'd say it's the battery
  My money's on DNS
  Smells like a race condition
  Could just be jet lag
  Ten to one he forgot
  I gather they've split up
  They say the café is closing
  Someone mentioned a price hike
  Wouldn't surprise me if the pump is shot
  It's the cable, or so I'm told
  Presumably a timezone thing
  Hard to say, perhaps mice
  For all I know she's left
  I have a sneaking suspicion it's mould
  If we doubled the dose it would clear
  The user strikes me as a student
  Fingers crossed that holds
  I want to say it was 2019
  Off the top of my head, about sixty
  Don't quote me, but the fee is waived
  Looks to be a loose wire
  My sense is they'll decline
  It can't be the fuse, surely
  Must be the humidity
  我看是電池的問題
  我押是 DNS
  聞起來像競態條件
  大概只是時差
  他準是忘了
  聽人講那家店要收了
  有人提到會漲價
  幫浦壞了我也不意外
  難說，搞不好是老鼠
  没准她已经走了
  我有預感是發霉
  要是加倍劑量就會好
  使用者給我的印象是學生
  希望撐得住
  憑印象是 2019 年
  别当真，手续费好像免了
  想必是濕氣
  八九不離十是線鬆了
  怕是來不及
  兴许是时区的事
process: |
  Pulling the latest figures
  Grabbing the logs
  Kicking off the build
  Moving on to the footer
  Digging into the stack trace
  Double-checking the totals
  Almost there
  Halfway through the list
  Two more to go
  Done with the first batch
  Created the folder
  Sent the reminder
  Added a header row
  Cleared the filter
  Found 14 matches
  No matches found
  Command finished
  Upload complete
  Connection established
  Retrying in 5 seconds
  Exit code 0
  3 passed, 0 skipped
  Response received
  File written
  Next up, the appendix
  Coming right up
  Give me a second
  Working on it
  Leave it with me
  Starting over
  Make it shorter
  Zoom in on the map
  Swap the two columns
  Read it aloud
  Undo that
  Scroll down
  Pick a colour for me
  Ring the garage
  Order me a pizza
  Dim the lights
  Skip this song
  Try the other link
  Put it in a table
  Count the words
  Proofread my cover letter
  Recommend a thriller
  Convert this to PDF
  Group them by month
  Remind me in an hour
  I could use a hand with this spreadsheet
  I'm trying to find a plumber
  Looking for a cheap flight
  Need a name for a puppy
  User wanted a shorter version
  User shared a screenshot
  User confirmed the choice
  The assistant walked through the steps
  We talked about holidays
  I can't browse the web
  I'd be glad to expand on any point
  Attached is the new version
  Hope this helps
  Nothing to record
  拉最新數據
  抓一下日誌
  開始建置
  接著處理頁尾
  深入看堆疊
  再核對一次總數
  快好了
  清單做到一半
  還剩兩個
  第一批弄完了
  資料夾建好了
  提醒已寄出
  加了標題列
  找到 14 筆
  查無資料
  指令執行完畢
  上传完成
  連線成功
  五秒後重試
  收到回應
  檔案寫入完成
  再來是附錄
  這就來
  給我一點時間
  交給我
  重頭來過
  改短一點
  地圖放大
  兩欄對調
  唸出來
  復原上一步
  往下捲
  挑個顏色給我
  打給修車廠
  订个披萨
  把燈調暗
  跳過這首
  換另一個連結
  整理成表格
  算字數
  校對我的求職信
  推薦一本推理小說
  轉成 PDF
  按月份分組
  一小時後提醒我
  這份試算表我搞不定
  想找個水電工
  求便宜機票
  使用者想要短一點的版本
  用户上传了截图
  使用者確認了選項
  助理逐步說明了做法
  我們聊了假期
  我無法上網
  需要的話我可以再補充
  附上新版本
  希望對您有幫助
  無可記錄的內容
chit_chat: |
  Cheers mate
  Morning all
  Howdy
  Ta very much
  Nailed it
  Fair point
  You bet
  Sure thing
  Righto
  Gotcha
  Copy that
  My pleasure
  No biggie
  Suit yourself
  Same here
  Tell me about it
  Good grief
  Well I never
  Easy peasy
  Classic
  Big if true
  Such is life
  Better late than never
  It is what it is
  Practice makes perfect
  Time flies
  Onwards and upwards
  Sleep tight
  Mind how you go
  Long time no see
  Lifesaver
  Couldn't be better
  Not bad at all
  Either is fine
  Up to you
  The blue one
  Both please
  Neither really
  Close enough
  Not quite
  Something's off
  It broke
  She agreed
  They're here
  That'll do
  asdf
  test test
  placeholder
  foo bar
  N/A
  Signing off
  Wrong window, sorry
  You read my mind
  I stand corrected
  謝啦兄弟
  大家早
  哈囉哈囉
  感恩
  正解
  有理
  當然囉
  沒錯沒錯
  懂了
  收到收到
  應該的
  小事一樁
  隨你
  我也是
  可不是嘛
  我的天
  真沒想到
  小菜一碟
  經典
  人生就是這樣
  遲到總比不到好
  熟能生巧
  時間過得真快
  继续加油
  祝好夢
  慢走
  救星啊
  好得不得了
  還不賴
  都行
  你決定
  藍色那個
  兩個都要
  都不是
  差不多
  不太對
  哪裡怪怪的
  壞了
  她答應了
  他們到了
  這樣就行
  測試測試
  佔位文字
  暫無
  我下線了
  傳錯視窗
  你懂我
  受教了
  说得也是
  一言難盡
fleeting: |
  I'm knackered
  Bit chilly in here
  It's pouring outside
  The bus is packed
  Queue's out the door
  On the train
  In a meeting
  At the airport
  Heading home
  Grabbing lunch
  Battery at 4%
  Wifi's patchy this morning
  The baby's asleep
  Someone's at the door
  The rice is cooking
  Coffee's gone cold
  My foot's asleep
  Traffic is crawling
  Five minutes away
  Nearly home
  Just landed
  Out for a walk
  The lift is taking ages
  The page is still spinning
  CPU is at 93%
  Seven people are online
  The cat is on my keyboard
  Lost my pen again
  Feeling a bit low
  The user is in a hurry
  User is eating lunch
  Taxi's here
  累癱了
  這裡有點冷
  外面雨好大
  公車擠爆
  排隊排到門外
  在火車上
  開會中
  人在機場
  準備回家
  去買午餐
  電量剩 4%
  早上網路不太穩
  寶寶睡著了
  有人按門鈴
  飯在煮
  咖啡涼了
  腳麻了
  路上大塞車
  再五分鐘到
  快到家
  刚落地
  出門散步
  電梯等好久
  網頁還在轉
  CPU 衝到 93%
  線上有七個人
  貓趴在鍵盤上
  筆又不見了
  心情有點低落
  使用者在趕時間
  用户正在吃午饭
  計程車來了
question: |
  Any idea why
  Got a minute
  You there
  Anything cheaper nearby
  Mind if I ask something
  How so
  Which is better
  Still open at nine
  Worth the money or not
  Wondering what the fare is
  知道為什麼嗎
  有空嗎
  在不在
  附近有更便宜的沒
  怎麼說
  哪個比較好
  九點還開不開
  值不值得買
  車資怎麼算
  这个咋弄
