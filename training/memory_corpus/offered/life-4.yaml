fact: |
  I get paid on the 25th
  Our mortgage is fixed at 3.9 percent until 2029
  I play cello
  User is self-employed and files quarterly
  Rent is 1,350 a month including water
  I knit continental style
  My checking account is with Ally
  I support Sunderland
  We keep our finances separate apart from one bills account
  I run a D&D game every second Thursday
  User's allotment has heavy clay soil
  I send 300 to my parents in Manila every month
  My camera is a Fuji X-T4
  I'm retired
  The car insurance renews each May
  I sing alto
  I have no credit card
  My bike is a 54 cm frame with Shimano 105
  User collects first-edition Penguin paperbacks
  My employer matches pension contributions up to six percent
  Book club meets the first Monday at Ruth's
  I wear a size 9 in hiking boots
  Our accountant is Femi at Brightside
  I keep bees
  The pottery studio fires to cone 6
  My student loan is on Plan 2
  we do our budget in YNAB
  I only own a Switch, no other consoles
  My golf handicap is 18
  I went bankrupt in 2016
  User volunteers at the food bank on Saturdays
  The aquarium is 120 litres, freshwater
  My favourite author is Ursula Le Guin
  I can't read sheet music
  We tithe ten percent
  My income is seasonal, almost nothing in winter
  I'm a brown belt in judo
  Our band is called Maybe Tuesday
  The sewing machine was Gran's, a 1962 Singer
  I now bank only with the credit union
  User has a season ticket for the opera
  I get child maintenance on the first of the month
  I'm in hardiness zone 6b
  My will is lodged with Carter and Lowe
  I play in goal for a five-a-side team
  We rent out the basement flat
  I brew my own cider every autumn
  Jazz is my favourite, especially Bill Evans
  My emergency fund is in premium bonds
  I try out a new board game with my sister every month, it's our tradition
  I'm a qualified scuba diver
  User's daughter has a junior ISA with Fidelity
  I paint Warhammer, Necrons mainly
  My guitar is a left-handed Telecaster
  我每月五號發薪水
  房貸是三十年期，跟土銀貸的
  我會拉二胡
  使用者是自由接案者，勞保掛在工會
  房租一萬八含管理費
  我每個月定期定額0050一萬元
  我是兄弟象迷
  家裡的錢是太太在管
  我每週四晚上打羽球
  我每個月給媽媽一萬孝親費
  我的相機是Sony A7C
  我退休了
  車險每年八月到期
  我在合唱團唱男低音
  我沒有信用卡
  使用者收集黑膠唱片
  勞退我有自提百分之六
  讀書會固定在每月最後一個週日
  我登山鞋穿二十六號半
  我的保險業務員是我表姊
  我養孔雀魚，缸是兩尺的
  我有學貸
  我記帳都用麻布記帳
  我看不懂五線譜
  我最喜歡的作家是吳明益
  頂樓種了十幾盆多肉，都是我的
  我好幾年來都在動物之家當志工
  我的薪轉戶是玉山
  我圍棋業餘三段
  信用卡結帳日是每月十七號
  我現在名下有一間套房在收租
  我寫書法，主要練顏體
  欸我是五月天鐵粉，從國中到現在
  我有自由潛水證照
  我們夫妻報稅是合併申報
  我的公路車是捷安特TCR
  我的收入有一半是獎金
  我打麻將只會打十六張
  使用者有一張美元儲蓄險
  我跳佛朗明哥十年了
  我們的露營帳是四人隧道帳
  阿公留下的田是三兄弟共同持有
  我只玩單機遊戲
  我的公积金交在苏州
  用户每月房贷六千二
  我从小练古筝
  我工资卡是招行的
  我爱钓鱼，只玩台钓
  我妈每晚都去跳广场舞
  我的社保是按灵活就业交的
  用户是国安球迷
  我打乒乓球是直拍
  我们家的车是全款买的
  我不炒股
  我养了一只玄凤鹦鹉
constraint: |
  No spoilers, ever
  Always ask before spending more than 50 of my money
  Never recommend crypto
  Show prices in euros
  User wants bills flagged five days before they're due
  I don't do buy now pay later
  Check the library before suggesting I buy a book
  Knitting patterns should use UK terms
  The emergency fund may not be touched for holidays
  No horror films
  Keep my salary out of anything you write to family
  Guitar stuff as tabs, never notation
  User only invests in funds without fossil fuels
  Don't sign me up for free trials
  Groceries and eating out always go in separate categories
  No pesticides in my garden
  Look for second-hand first, whatever I'm buying
  Never tell me the score before I've watched the match
  Christmas gifts are capped at 30 per adult
  I never lend money to friends
  Give me a spending summary every Sunday night
  Hikes must be reachable by public transport
  Don't suggest turning my hobbies into a business
  I want subtitles, never dubbing
  From now on round my budget figures to whole pounds
  Never store my card number
  Pay the credit card in full each month, no exceptions
  User avoids Amazon on principle
  Playlists for the car have to be clean versions
  Chess puzzles without hints please, always
  Keep betting offers away from me for good
  Saturday mornings are reserved for the allotment
  Always quote the total with tax and shipping
  絕對不要爆雷
  超過兩千元的消費都要先問我
  不要推薦我任何虛擬貨幣
  金額一律換算成台幣
  使用者希望繳費期限前三天收到提醒
  我買東西不分期
  緊急預備金不能動
  我不看恐怖片，以後別推
  我的存款數字不可以跟家人說
  樂譜都給我簡譜
  投資只買ETF，不碰個股
  訂閱服務一律關掉自動續約
  記帳時飲料要獨立一類
  種菜不用農藥
  買書前先看圖書館有沒有
  我從不幫人作保
  每月底給我一份支出總表
  登山路線只排當天來回的
  電影只看原音版
  發票都存載具
  使用者不願意融資買股票
  每月玩樂預算上限五千，不准超過
  比價永遠要把運費算進去
  週六早上是練團時間，不要排別的
  卡號不要幫我記
  小說只推已完結的
  理财只考虑保本的
  以后随份子都帮我记一笔
  用户要求不开通任何免密支付
  别给我推要氪金的游戏
  工资到账必须先存三成
  球赛比分一律别提前告诉我
conclusion: |
  The mystery 9.99 charge is an old cloud storage plan
  Overpaying the mortgage beats the savings account at our rate
  Takeaways are the biggest leak in our budget
  The tomatoes died of blight, the lab confirmed
  Fret buzz was down to a warped neck
  Ran the numbers and leasing costs 2,100 more over four years
  Grandad's watch was appraised as a replica
  The tax underpayment came from a wrong tax code
  We went with the five-year fix from Nationwide
  The spots on my photos are sensor dust
  My home policy excludes bikes kept in the shed
  The clicking on the bike was a loose pedal
  I have 31 qualifying years toward the state pension
  The fish were dying from an ammonia spike
  Checked and the old pension has no exit fee
  The club voted to move meetings to the library for good
  My credit score fell because of a missed phone bill
  The annual pass pays for itself after five visits
  Skipped stitches were caused by a bent needle
  Soil test shows pH 7.8, too alkaline for blueberries
  We can afford a house up to 320k on our incomes
  那筆不明扣款是忘了退的影音訂閱
  試算後列舉扣除比標準扣除多省八千
  對完帳發現最大的開銷是外送
  多肉爛掉的原因是介質不透氣
  吉他打弦是琴頸受潮變形
  算下來租車比養車一年便宜四萬
  阿嬤的玉鐲鑑定結果是B貨
  保單健檢發現兩張醫療險重複
  房貸決定轉到台銀，利率低零點二
  照片上的黑點確定是感光元件入塵
  腳踏車異音來自五通軸承
  查過了，我符合租金補貼資格
  魚一直死是因為自來水沒除氯
  信用分數低是之前只繳最低應繳造成的
  以我們的收入，房價上限是一千兩百萬
  手肘痛是球拍磅數拉太高引起的
  算清楚了，提前还贷选缩短年限更省利息
  个税要补缴是因为两家单位重复扣除
  月季黄叶查明是红蜘蛛
  鉴定下来那枚银元是仿品
lesson: |
  Tracking every penny burned me out in a month, a weekly allowance works
  Sold in a panic in 2020 and missed the rebound, leave the funds alone
  Tried saving what's left at month end and there never was any, transfer on payday
  Skipping the gauge swatch gave me a jumper two sizes too big
  Mint took over the whole bed, grow it in pots
  Letting insurance auto-renew cost 200 extra, ringing up gets it down
  Practising fast just drilled in my mistakes, slow with a metronome fixes them
  Seedlings put out in April got frosted here, wait until mid May
  Paying a seller by bank transfer lost me 150, use buyer protection
  Cheap watercolour paper buckles, cotton paper solved it
  Should have kept receipts, the claim was rejected without them
  Priming minis in damp weather leaves them fuzzy
  The bank's chatbot can't reverse fees but the branch can
  Changing all the tank water at once crashed the cycle, do a quarter
  Staining pine without conditioner came out blotchy
  Splitting trip costs from memory caused a row, log them as we go
  Thick glaze ran and fused the mug to the shelf, leave the foot bare
  Cotton socks gave me blisters on the ridge walk, wool didn't
  Bulk buying to save money backfired since half went off
  Camera batteries die in the cold unless I keep them in my jacket
  Six players made the campaign drag, four is right for our table
  每筆都記帳撐不過兩週，改分帳戶才存得到錢
  聽明牌追高賠了十萬，不懂的股票不能碰
  試過月底再存錢都存不到，發薪日就要先轉走
  多肉天天澆水全爛根，土乾透再澆
  為了湊免運反而多花錢，直接付運費比較省
  練琴一開始就求快只會練錯，要跟節拍器慢練
  私下匯款買演唱會票被騙，只能走官方
  帳篷沒曬乾就收整個發霉，回家一定要晾
  人情保單買了又解約虧三成，要先看條款
  魚缸一次全換水魚就倒，每次換三分之一
  雨天噴模型漆會白化，要挑乾燥的日子
  自動扣繳戶頭沒錢被收違約金，裡面得多留一個月
  穿棉T爬山濕了差點失溫，要穿排汗衫
  借錢給同學沒寫借據要不回來，一定要白紙黑字
  鏡頭沒放防潮箱長霉了，放櫃子不行
  國外刷卡選台幣結帳匯率很差，要選當地貨幣
  双十一囤的货一半过期了，用多少买多少才省
  理发店充卡后老板跑了，预付卡不能办
  生肥直接上盆把根烧了，得先腐熟
  打球不热身拉伤了小腿，先活动十分钟就没事
guess: |
  Rates are probably coming down next year
  I reckon that stock's about to take off
  My barber says gold is the thing to buy
  Maybe I'll take up pottery
  User seems worried about money
  The bonus might be bigger this time
  That vase could be worth a fortune
  If I won the lottery I'd buy a boat
  There's supposedly a sequel in the works
  I think I spend about 200 on coffee, no idea really
  House prices have to crash eventually
  Slugs, most likely
  We'll win the league, I can feel it
  The charge may be from the hotel
  Heard on a podcast that cash is going away
  The user is perhaps a beginner at chess
  New strings would help, I suppose
  I'm guessing the refund takes a week
  The butler did it, I bet
  They're said to be closing our branch
  Looks like a goldfinch but it was far off
  Could retire at sixty if the markets behave
  It'll go on sale sooner or later
  I suspect my brother's in debt
  Forum gossip is that a new model lands in spring
  That email smells like a scam
  The orchid's possibly just dormant
  I'd be decent at tennis with a few lessons
  We're due a tax rebate, unless I've misread it
  The band are splitting up, allegedly
  Might be cheaper to buy a new one
  Two balls of yarn should do, at a guess
  Fish bite better before a storm, or so they say
  Going by the purchases, user has a dog
  I wonder if I'd enjoy sailing
  The lens is a fake for all I know
  A raise isn't out of the question
  Inflation will eat it all anyway, I expect
  Our striker looks set to leave
  Seems like everyone's getting into padel
  Say I put in 500 a month, I'd maybe be fine
  Kind of think the dealer was lying
  明年大概會降息
  我覺得那支快要噴了
  同事的朋友說黃金還會漲
  也許我該去學陶藝
  使用者似乎手頭有點緊
  今年年終搞不好有三個月
  這個花瓶說不定是古董
  如果中樂透我就去買一座島
  聽說要出續集了
  一個月飲料錢少說兩千吧，沒算過
  房價遲早會跌的吧
  葉子可能是被蝸牛啃的
  我有預感今年會封王
  那筆應該是訂房的預授權吧
  網傳勞保快破產
  使用者或許剛開始學吉他
  退款我猜要一個禮拜
  兇手八成是那個管家
  遠遠看像是五色鳥
  日幣感覺還會再貶
  週年慶多半會更便宜
  我懷疑我哥在外面欠錢
  有風聲說春天要出新機
  這封簡訊看起來怪怪的，像詐騙
  蘭花大概只是在休眠
  那個團好像要解散了
  修的錢恐怕都能買新的了
  兩球毛線差不多夠吧
  算命的說我明年有偏財運
  要是早十年買房現在不就發了
  加薪也不是不可能
  據說那個釣點有大物
  老闆該不會算錯錢了
  估计下周大盘得反弹
  听说存款利率又要降
  这串儿没准是假的
  我琢磨着二手能卖个三千吧
  用户多半是个游戏玩家
  群里传那个演唱会要加场
  说不好这基金还能回本
process: |
  Log 14.50 for lunch
  The user asked how index funds work
  Importing last month's bank statement
  Send Marco 20 for the pizza
  I'll break the spending down by category
  Assistant recommended five fantasy novels
  Transfer complete
  Put on some Motown
  Let me rerun those numbers
  Sorry about that, I double counted the rent
  Categorised 63 of 110 transactions
  Roll a d20
  We discussed saving for a deposit
  Looking up the chords
  User sent a picture of a houseplant
  Split the bill three ways
  After this I'll compare the two loans
  Added to your watchlist
  Happy to build a spreadsheet for that
  Come up with a name for my elf ranger
  Scanned the receipts, totalling them up
  Here are some beginner trails
  The session was about watercolour techniques
  Fetching the exchange rate
  Crop this one square
  Cast on and did the first two rows
  Verification code sent
  Assistant walked the user through a tax form
  Pause the audiobook
  I'm unable to give personalised investment advice
  Listing the old amp on eBay next
  Playlist created with 25 tracks
  Find two tickets for Saturday
  Tuned up, starting on scales
  The payment page errored so I'm trying again
  User wanted ideas for a weekend craft
  Undo that entry
  Updating the chart with the new figures
  Tell me a riddle
  I've attached the budget draft
  Going through the subscriptions one by one
  Metronome to 80
  記一筆午餐一百二
  使用者詢問ETF是什麼
  正在匯入上個月的帳單
  轉五百給阿凱
  我會把支出分類整理給你
  助理推薦了五本推理小說
  轉帳成功
  播周杰倫的歌
  讓我重算一次
  對不起，房租重複計算了
  已分類六十筆，還有四十筆
  幫我對發票
  剛才討論了頭期款怎麼存
  和弦譜搜尋中
  使用者傳了一張盆栽的照片
  這餐除以四
  等一下再比較兩個貸款方案
  已加入待看片單
  要的話我幫你做一張試算表
  替我的角色取個名字
  收據掃描完畢，開始加總
  下面列出幾條入門步道
  這段對話的主題是水彩技法
  照片裁成正方形
  起好針了，接著織第一排
  驗證碼已發送
  助理帶使用者走了一遍報稅流程
  有聲書暫停
  我無法提供個別的投資建議
  搶兩張週六的票
  付款頁面出錯，再試一次
  上一筆刪掉
  先調音，然後練音階
  講個笑話來聽
  帮我充一百块话费
  用户咨询了公积金提取的步骤
  正在拉取基金净值
  歌单已生成，共三十首
  把这个月的账单导出来
  我接下来逐项核对订阅
  助手解释了等额本息的算法
  来一段郭德纲
chit_chat: |
  Money doesn't grow on trees
  Ka-ching
  Easy come, easy go
  What a tune
  gg
  My wallet is crying lol
  You can't take it with you
  So many books, so little time
  Nice one
  Every little helps
  Come on you reds
  Death and taxes
  Treat yourself, I say
  That's brilliant, thank you
  Adulting is hard
  Each to their own
  Win some, lose some
  Shut up and take my money
  Everyone needs a hobby
  lmao
  Things aren't what they used to be
  You get what you pay for
  Not too shabby
  Music makes everything better
  Ouch
  If only
  There's always next season
  Have a good one
  A penny saved is a penny earned
  Love that for me
  No worries at all
  Well played
  It all adds up, doesn't it
  Oh well
  The best things in life are free
  yo
  You crack me up
  That's the dream
  Stuff happens
  Couldn't agree more
  Just one of those things
  Ciao for now
  錢不是萬能的
  荷包在哭
  錢沒有不見，只是變成喜歡的樣子
  好聽到爆
  又要吃土了哈哈
  一分錢一分貨
  發大財
  水啦
  積少成多嘛
  什麼都漲就薪水不漲
  人生苦短，及時行樂
  謝謝你陪我聊
  當大人好難
  青菜蘿蔔各有所好
  有輸有贏啦
  買就對了
  這坑好深
  笑爛
  破財消災
  還不賴嘛
  想得美
  明年再來
  週末愉快
  開心就好
  沒事沒事
  厲害厲害
  貧窮限制了我的想像
  安安
  你很幽默欸
  算了算了
  知足常樂
  真的假的啦
  剁手了剁手了
  钱难挣啊
  666
  图个乐呵
  谈钱伤感情
  真香
  得嘞，回头聊
  可不是嘛
  有钱真好
  佛系一点
fleeting: |
  I've got twelve quid on me
  Bitcoin's up three percent today
  We're one nil down at half time
  In the queue at the bank
  User is watching a film
  My fingers are sore from practice
  The banking app is down
  Waiting for the glue to dry
  There's a robin on the feeder
  Feeling flush this afternoon
  Number 4,312 in the ticket queue
  The support act is on
  Card just got declined at the till
  I'm out in the shed
  The euro is at 1.17 this morning
  Nothing's biting
  Controller's nearly flat
  On hold with the insurer
  Two chapters from the end
  Gutted about that result
  The light is gorgeous right this minute
  Cart total is 86.40
  Too windy to ride today
  It's my turn to deal
  User is browsing a record shop
  The cash machine's out of notes
  Update is at 62 percent
  Just dropped a stitch
  Hands are covered in clay
  Nearly at the summit
  Got that song stuck in my head
  The auction ends in six minutes
  I'm bored
  The court's still wet
  Left my wallet in the car
  Trailers are still playing
  Portfolio's all red this morning
  Rehearsal's on a tea break
  Just found a fiver on the pavement
  Sat on the porch with the crossword
  身上只剩兩百塊
  台股今天跌三百點
  七局下半還落後兩分
  我在郵局等叫號
  使用者正在追劇
  練到手指好痛
  網銀維修中登不進去
  在等膠水乾
  窗外有隻白頭翁
  售票網頁一直轉圈圈
  暖場團剛上台
  悠遊卡餘額剩十八元
  日幣此刻零點二一
  坐了一下午都沒魚咬
  手把快沒電
  客服還在讓我聽音樂
  小說剩最後兩章
  輸球心情好差
  購物車裡有五樣東西
  今天風太大不能騎車
  輪到我摸牌
  這台提款機沒鈔票了
  遊戲更新到六成
  滿手都是土
  快到山頂了，喘死
  好無聊喔
  球場地板還是濕的
  錢包忘在車上
  電影再十分鐘開演
  剛剛夾到一隻娃娃
  隊友斷線了
  我在花市閒晃
  今天基金又绿了
  正排队等着上场呢
  刚抢到一个八毛的红包
  直播间这会儿两万人
  我在河边钓鱼呢
  这把手气真差
  用户正在逛商场
  耳机就剩一格电
question: |
  How much did I spend on food last month
  Is now a good time to remortgage?
  what's an ISA
  When's the credit card due
  How do I play an F chord without buzzing
  Can I claim my desk on tax?
  any good sci-fi lately
  Should I pay off the loan or invest
  When do you prune roses
  Who won last night
  Has my salary landed
  what lens for birds
  Is this text from the bank real?
  How big should an emergency fund be
  Why are my basil leaves going black
  Does castling work after check
  Which episode was I on
  so the fee is every month?
  Where can I sell old vinyl
  Do I still pay for Spotify
  What's 15 percent of 84
  Am I too old to learn piano
  How much yarn for a scarf
  is pet insurance worth it
  Are there tickets left
  Could I afford a new bike
  What time's kick-off
  Did Sara ever pay me back
  上個月吃飯花了多少
  現在適合買房嗎
  除權息是什麼意思
  卡費哪天要繳
  封閉和弦怎麼按才不會悶
  房租可以抵稅嗎？
  最近有什麼好看的韓劇
  該先還學貸還是先投資
  玫瑰什麼時候修剪
  昨天誰贏
  薪水入帳了沒
  拍鳥要買哪顆鏡頭
  這通電話是不是詐騙
  預備金要存幾個月才夠
  九層塔葉子怎麼變黑了
  我看到第幾集
  所以年費是每年都收喔？
  四十歲學鋼琴來得及嗎
  哪張卡回饋比較高
  嘉明湖要抽籤嗎
  阿凱還我錢了嗎
  二手相機去哪賣
  公积金能取出来不
  个税专项扣除咋填
  新手买啥鱼竿好
  这个月花呗要还多少
  同事结婚随多少合适
  今晚的球几点开
