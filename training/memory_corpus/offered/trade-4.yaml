fact: |
  I'm self-employed
  My day rate is £420
  User translates German patents
  I invoice through FreshBooks
  My accountant is called May
  The studio is above a garage
  I shoot weddings on Fuji
  Northwind is my only retainer client
  My tax year ends in March
  User is a freelance illustrator
  I'm not VAT registered
  Signed contracts live in Dropbox
  I now work four days a week
  My agent takes fifteen percent
  Acme pays on sixty-day terms
  I tune pianos
  Most of my clients are Canadian
  I rent a desk at Hive
  My plumbing licence covers gas
  User cleans holiday lets
  The magazine pays per word
  I run a one-woman bookkeeping firm
  My portfolio is on Behance
  Theo does my overflow editing
  My van is leased
  I'm colour-blind
  Clients may book through Calendly
  I have public liability cover
  My voice booth is a converted wardrobe
  Referrals bring most of my work
  User teaches yoga at three gyms
  I trade as Fernleaf Design
  Winter is my slow season
  My wife handles the bookings
  I'm a sole trader
  The printer I use is in Bristol
  My drone permit covers commercial work
  我是接案設計師
  我的時薪一千二
  使用者翻譯日文漫畫
  勞保掛在職業工會
  記帳士姓好，叫好姐
  工作室在三重
  我專拍婚禮
  長期客戶只有兩家
  我沒有統編
  合約都存在雲端硬碟
  我現在是全職接案
  經紀人抽兩成
  那家出版社月結六十天
  我做水電
  客戶大多在新加坡
  我有室內配線乙級證照
  使用者做居家清潔
  稿費一字兩元
  作品集放在個人網站
  剪接都外包給小凱
  我有色弱
  收款帳戶是玉山的
  錄音間是衣櫃改的
  案子多半靠朋友介紹
  我的品牌叫小島製作
  七月是我的淡季
  預約由我太太管
  我是新娘秘書
  配合的印刷廠在中和
  我幫人看風水
  我是自由撰稿人
  我注册了个体户
  用户靠配音为生
  社保是自己交的
  我的单子主要来自小红书
  工作室就俩人
  我开网约车
  修图一直用像素蛋糕
constraint: |
  I never work on spec
  Always take half up front
  Two revision rounds, no more
  Quote in euros for all clients
  No client calls before ten
  Never send raw files
  Invoices should be numbered by year
  User refuses gambling clients
  Watermark every proof
  Keep my Fridays meeting-free
  Check the contract for a kill fee, always
  From now on rush jobs cost double
  Don't put my home address on invoices
  Proposals must fit on two pages
  Never call my work content
  Bill in fifteen-minute increments
  User prefers fixed fees to hourly
  Set aside thirty percent for tax
  No weekend shoots in August, ever
  Always credit my assistant
  Don't name clients in my posts
  Payment reminders should stay friendly
  Scope changes go in writing
  I don't accept exposure as payment
  Copyright stays with me until paid
  Never take more than three projects
  Send contracts as PDF only
  Travel beyond thirty miles is always billed
  Write my pitches in first person
  Never give clients my mobile number
  Always thank whoever referred the job
  No stock photos in my designs
  Keep business and personal receipts separate
  User wants deadlines padded by two days
  I only tutor online
  Never start without a purchase order
  Don't use AI voices in my videos
  我不接比稿
  一律先收五成訂金
  修改最多兩次
  報價都用美金
  早上十點前不接電話
  絕不提供原始檔
  使用者不接博弈案
  樣稿都要加浮水印
  週五永遠不排會議
  以後急件加收五成
  請款單不要放住址
  提案不超過兩頁
  使用者偏好按件計價
  收入固定留兩成繳稅
  貼文不能提客戶名字
  催款語氣要保持客氣
  改需求必須留文字
  不接受互惠合作
  尾款付清才交檔
  同時最多接三案
  合約只寄PDF
  外縣市一律加收車馬費
  別把私人手機給客戶
  我的設計不用圖庫
  交期都要多抓兩天
  沒簽約就不開工
  親友也不打折
  作品一定要署名
  簽約前都要先看付款條件
  不做免费试稿
  周末一概不回甲方
  报价单必须写有效期
  只用可商用字体
  用户要求合同都加违约金
  从现在起不接垫资的活
  成片一律横竖各一版
  别替我答应档期
conclusion: |
  Logo jobs earn me least per hour
  The late payment was a mistyped IBAN
  Incorporating saves nothing at my income
  I settled on Wise for foreign invoices
  The contract does allow portfolio use
  The hum came from the fridge
  Retainers make up sixty percent of profit
  Colour shift was a wrong print profile
  My home office qualifies as deductible
  Renting the lens beats buying it
  Cold emails converted at one percent
  The font licence excludes apps
  I need eleven billable days to break even
  The May shortfall was one unpaid invoice
  Enquiries stopped because the form was broken
  Platform fees ate a fifth of earnings
  The client's leak was a cracked trap
  Decided against hiring an assistant
  The background check isn't required for adult tutoring
  Audio drift came from mismatched sample rates
  Admin takes nine hours of my week
  The non-compete expired, my lawyer confirmed
  Workshops out-earn private lessons
  The corrupted photos traced to one card
  Raising rates lost me no clients
  My policy doesn't cover gear abroad
  We agreed the cover will be matte
  Medical translation is my most profitable niche
  Coworking costs less than a studio
  The tax notice was a duplicate filing
  Blurry prints came from low-resolution originals
  The test run showed batching halves editing time
  Agency work pays slower than direct clients
  Site slowness was uncompressed gallery images
  The word count dispute came from footnotes
  Instagram ads never recouped their cost
  Mileage method gives the larger deduction
  算下來商標案時薪最低
  款項延遲是帳號打錯
  以我的收入開公司不划算
  海外收款最後選Wise
  合約確定允許放作品集
  底噪來自冰箱
  長約佔了六成利潤
  色偏是描述檔設錯
  鏡頭用租的比較省
  陌生開發成交率僅百分之一
  這套字型授權不含商標
  每月接四案才打平
  沒詢價是因為表單壞了
  平台抽掉兩成收入
  客戶家漏水是存水彎裂了
  評估後決定不請助理
  影音不同步是取樣率不一致
  競業條款確認已失效
  開團體課比家教好賺
  壞檔都出自同一張卡
  漲價後客戶沒有流失
  保單不理賠海外器材
  封面定案用霧膜
  醫療翻譯的利潤最高
  少的那筆是補充保費
  印糊是原圖解析度不足
  看完帳確定去年有賺
  網站慢是相簿沒壓縮
  字數爭議出在註腳
  投流没带来一个订单
  直客比中介回款快
  对账确认甲方少付了税点
  最终敲定用思源黑体
  导出失败是硬盘格式不对
  租工位比租房办公省一半
  返工主因是需求没写清
  测算表明包月报价更赚
lesson: |
  Unlimited revisions turned one week into six
  Sending finals before payment got me stiffed
  Showing five concepts paralyses clients; show two
  Tried bidding sites, only got lowballers
  Handshake deals left me no recourse
  Invoices sent to my contact stall; send to accounts
  Quoting by phone made me underprice
  One memory card lost a whole shoot
  Check the bleed; the last flyers got cropped
  Discounts for friends became permanent expectations
  Leaving receipts until April cost me deductions
  Relying on one client nearly sank me
  Email compresses proofs, so send links
  Fonts shift unless I outline them
  Recording by day picks up traffic
  Feedback from committees conflicts; get one contact
  Replying at midnight taught clients to expect it
  Should have visited before quoting the rewire
  Long proposals went unread
  Updating software mid-project broke my plugins
  Free consultations attracted time-wasters
  Machine pre-translation slowed me down on poetry
  Back-to-back shoots leave no slack for traffic
  Hourly billing punished me for being fast
  Naming files final caused mix-ups; use dates
  Noon portraits gave harsh shadows
  Subcontracting without a sample meant redoing everything
  Late fees failed; pausing work got me paid
  Editing on the laptop screen skewed colours
  Pitching in December gets no replies
  Unlicensed music got the video muted
  Painting over damp plaster peeled within weeks
  Weekly updates stopped clients from hovering
  Rough sketches get mistaken for finals unless labelled
  Forgetting time zones cost me a pitch
  PayPal conversion ate my margin; invoice locally
  Working from bed wrecked my neck
  不限修改次數會改不完
  先交檔就收不到尾款
  給太多版本客戶選不出來
  試過外包網，只有砍價的
  口頭約定出事沒保障
  請款寄窗口會拖，直接寄會計
  電話裡報價常報太低
  只插一張卡丟過整場照片
  沒留出血字會被裁掉
  友情價給一次就回不去
  收據拖到五月才整理會漏
  只靠一個客戶差點斷炊
  用LINE傳圖會被壓縮
  字沒轉外框會跑掉
  白天錄音會收到車聲
  多頭窗口意見會打架
  半夜回訊息會養壞客戶
  沒先看現場就估價虧過錢
  提案寫太長沒人看
  案子中途更新軟體外掛會掛
  免費諮詢只引來問爽的
  檔名寫最終版會搞混，改用日期
  正中午拍人像陰影太重
  外包沒先試稿結果全部重做
  催款沒用，停工才有用
  用筆電螢幕調色會偏
  配樂沒授權影片被消音
  牆沒乾就上漆會剝落
  草圖不註明會被當完稿
  低价接单换不来回头客
  语音沟通需求事后没凭据
  一天排两场拍摄准迟到
  按小时收费越快越吃亏
  年底发自荐信没人理
  机翻打底反而更费工夫
  网盘链接不设永久会被反复要
  每周主动汇报甲方就不催了
guess: |
  The client's probably ghosting me
  Maybe my quote was too high
  I hear that agency pays late
  They might want a second shoot
  Sounds like their budget got cut
  I could perhaps charge more
  Apparently the editor is leaving
  I bet they went with someone cheaper
  The invoice is likely in spam
  AI may kill this niche
  She seemed lukewarm on the draft
  If I niched down I'd maybe earn more
  Someone said the tax rules are changing
  I doubt they read the brief
  Forty hours, at a rough guess
  That enquiry looks like a scam
  User suspects the logo was copied
  January will be slow, I imagine
  Supposedly podcasts pay well
  My sense is the boss overruled her
  A newsletter could bring leads, who knows
  Rumour says the magazine is folding
  Not sure that's deductible
  They're presumably on holiday
  Wonder if I undersold myself
  It might turn into a retainer
  The file's possibly corrupted
  I'd guess they prefer the green one
  A friend reckons rates are falling
  Feels like they're shopping around
  With an agent I'd conceivably get more
  The algorithm seems to hate me
  He's bound to ask for changes, I expect
  Perhaps I'll go back to employment
  The startup appears short of cash
  Payment should land soon, hopefully
  I half remember signing an NDA
  Odds are the wedding gets postponed
  They say Berlin clients haggle less
  Could be my portfolio putting them off
  I think the deadline was the tenth, or not
  His nephew did the old site, I gather
  It's a test job for something bigger, maybe
  The platform is said to be raising fees
  Something tells me they'll be back
  客戶可能不想做了
  大概是我報太高
  聽說那家很會拖款
  他們也許會加拍一場
  感覺預算被砍了
  我搞不好可以再漲價
  據說主編要走
  八成找了更便宜的
  請款單應該在垃圾信吧
  這行恐怕會被AI取代
  她好像不太滿意初稿
  如果專攻餐飲或許更賺
  有人說稅制要改
  我猜他根本沒看提案
  粗估四十小時吧，不確定
  這封詢價像詐騙
  使用者懷疑設計被抄
  一月想必很淡
  做播客似乎不錯賺
  多半是老闆不同意
  傳言那本雜誌要停刊
  不確定這能不能抵稅
  窗口大概出國了
  說不定能變成長約
  檔案疑似壞掉了
  他們應該比較愛綠色吧
  朋友說行情好像在跌
  看樣子是在比價
  演算法八成在壓我
  哪天也許回去上班
  那間新創怕是沒錢了
  依稀記得簽過保密協議
  婚禮搞不好會延
  該不會是作品集太舊
  我直覺他們會回頭
  截稿好像是十號吧
  甲方估计要跑路
  没准还得改一版
  听说平台要涨抽成
  尾款怕是悬了
  他大概是想白嫖
  兴许下个月能到账
  这单十有八九黄了
  对接人貌似离职了
  要是早点报价可能就成了
process: |
  Drafting the invoice
  Make the logo bigger
  I'll tidy up the proposal
  The user asked how to price a mural
  Assistant rewrote the cover letter
  Chase Acme about that payment
  Exported 36 images
  Let me total the hours
  Rendering, 62 percent
  Shorten my bio for this pitch
  Sorry, wrong client name
  I can offer three taglines
  Sent the proofs over
  Next up is the timeline section
  Try it in navy
  We reviewed the contract clauses
  Sorting receipts by month
  Here's a firmer version
  Zip these and upload them
  User shared a client email
  Translated up to page nine
  Going through her comments
  Add a line for travel
  Timer stopped
  Assistant suggested some portfolio layouts
  Cut the intro by ten seconds
  Renaming the layers
  I'm going to outline it first
  Reply saying I'm interested
  Attached the revised estimate
  Proofread this paragraph
  Backup job completed
  Two more scenes to colour
  Apologies, that link was broken
  Pencil them in for Tuesday
  Swapped the photo and re-exported
  Looking up the exchange rate
  Undo that last change
  The session covered tax deadlines
  Moving on to the captions
  Give me five name ideas
  Filled in the template
  After this I'll check the spelling
  Crop it square
  Transcribing the interview
  正在開請款單
  字再放大一點
  我來整理提案
  使用者問壁畫怎麼報價
  助理改寫了自薦信
  去催一下那筆款
  已輸出三十六張
  我先加總時數
  算圖進度六成
  自介幫我縮短
  抱歉客戶名字寫錯
  我可以提供三句標語
  樣稿寄過去了
  接下來寫時程
  換深藍色試試
  剛才看過合約條款
  收據分類中
  這是語氣較硬的版本
  壓縮後上傳
  使用者貼了客戶來信
  翻到第九頁了
  逐條處理她的意見
  補一行車馬費
  助理建議了幾種排版
  片頭剪掉十秒
  我打算先列大綱
  回他說我有興趣
  估價單如附件
  這段校對一下
  備份執行完成
  還有兩幕要調色
  先幫我卡週二
  照片換好重新輸出了
  復原上一步
  給我五個名字
  逐字稿整理中
  再出一版看看
  正在查汇率
  已把合同发过去
  用户让润色文案
  助手列了报价明细
  裁成正方形
  接着加字幕
  源文件打包完了
  稍等我改下措辞
chit_chat: |
  Freelance life, eh
  Love it, thanks
  Hope this finds you well
  Feast or famine
  You're a star
  Clients, am I right
  Do what you love
  Looks fab
  Speak soon
  Living the dream
  Less is more
  Ha, story of my life
  Great working with you
  Know your worth
  Coffee is my coworker
  Warm regards
  Ooh, fancy
  The hustle never stops
  Done is better than perfect
  Thanks a million
  Art is subjective
  Hey there, stranger
  Yikes
  Money isn't everything
  Sounds good to me
  Nailed it
  One step at a time
  My boss is a jerk, and it's me
  Long time no see
  That made my day
  Good things take time
  Meh
  Keep in touch
  Creativity is a funny thing
  All the best
  Totally get it
  Stuff always works out
  Woohoo
  You read my mind
  Such a vibe
  Onto bigger things
  My pleasure
  Well, there you go
  Chef's kiss
  Everyone's a critic
  接案人生啊
  超喜歡，謝謝
  展信愉快
  有一餐沒一餐的哈哈
  你最棒了
  甲方都一個樣
  做自己喜歡的事
  美翻了
  再聊囉
  少即是多
  根本我的寫照
  合作愉快
  咖啡是我同事
  敬祝順利
  哇好厲害
  先求有再求好
  萬分感謝
  美感很主觀啦
  好久不見
  天啊
  錢不是萬能的
  聽起來不錯
  一步一步來
  自由的代價啊
  被你療癒了
  好事多磨
  還行啦
  保持聯絡
  靈感這東西很玄
  我懂我懂
  船到橋頭自然直
  耶
  你真懂我
  很有感覺
  我的榮幸
  肝是什麼能吃嗎
  甲方爸爸万岁
  辛苦啦宝
  太有才了
  搬砖快乐
  回见
  五彩斑斓的黑哈哈
  妥妥的
  心态最重要
  承蒙关照
fleeting: |
  I'm working from a café today
  The client is on the other line
  Laptop's at twelve percent
  Feeling uninspired this morning
  The cat is on my keyboard
  Waiting for feedback
  I'm on the train to a shoot
  Inbox is at forty unread
  The neighbours are drilling
  My wrist aches a bit
  The light is gorgeous right now
  Wifi here is crawling
  I'm pulling an all-nighter
  The bride is running late
  Three people are viewing the doc
  Just got out of a pitch
  User is tired from editing
  The paint's still tacky
  On my third coffee
  The call starts in five
  My desk is a mess today
  I'm up a ladder
  Figma is lagging
  The model is in makeup
  Bit anxious about this deadline
  It's started drizzling on set
  I'm at the print shop
  Nothing booked this afternoon
  The meeting room is taken
  Still in my pyjamas
  Her mic is muted
  Takeaway's on its way
  I'm in the zone
  The euro is up a touch today
  User is out walking the dog
  My eyes are blurry
  The post has twelve likes so far
  Kids are napping
  I'm parked outside the client's house
  The laptop fan is roaring
  Chuffed about this morning's email
  Camera battery is charging
  The coworking space is empty
  Lost my train of thought
  I'm away from my desk
  今天在咖啡廳工作
  客戶正在線上
  筆電剩一成電
  早上完全沒靈感
  貓趴在鍵盤上
  還在等回覆
  我在去拍攝的車上
  未讀信有四十封
  樓上在施工
  手腕有點痠
  現在光線超美
  這裡網路好慢
  今晚要熬夜
  新娘還沒到
  剛提案完
  使用者剪片剪累了
  漆還黏黏的
  喝到第三杯咖啡
  五分鐘後開會
  我站在梯子上
  軟體有點頓
  模特兒在化妝
  趕稿趕得好焦慮
  片場飄起小雨
  我人在印刷廠
  下午剛好沒事
  還穿著睡衣
  她麥克風沒開
  外送快到了
  眼睛好花
  貼文目前十二個讚
  小孩剛睡著
  車停在客戶樓下
  相機在充電
  腦袋一片空白
  暫時不在座位
  甲方正在输入
  我在地铁上
  这会儿没心情画
  电脑烫得厉害
  刚交完稿，一身轻
  正遛狗呢
  咖啡馆快没座了
  今天状态不行
  楼下在放音乐
question: |
  What should I charge for this
  Has the invoice been paid?
  When's the deadline again
  Can I deduct my laptop
  Who owns the copyright
  Is this rate too low
  Do they want print or web
  How do I chase politely
  Any feedback on the draft
  Which font is that
  Am I free on the ninth
  What's your budget
  Did they sign yet
  Should I register for VAT?
  Where did I save the brief
  How many hours so far
  Is a deposit normal
  Could you do it cheaper
  Why won't this export
  Does this sound pushy
  Hourly or fixed
  What size do they need
  Who's the contact there
  Are revisions included
  Can I show this in my portfolio
  When is quarterly tax due
  Got time for a small job
  What does net thirty mean
  Is the venue confirmed?
  Have I billed for March
  How do others find clients
  Would a retainer be better
  You got my email, yeah
  Which version did they approve
  Do I need insurance
  What if they don't pay
  Is travel covered
  How long will edits take
  Know any good accountants
  Whose turn to send the contract
  Was that before or after tax
  Can we push the call
  Where's the high-res file
  Is this clause standard
  What's left to deliver
  這個案子該報多少
  款項進來了嗎
  截稿是哪天
  筆電可以抵稅嗎
  著作權歸誰
  這價錢會不會太低
  要印刷還是網路用
  怎麼催款比較不失禮
  初稿有意見嗎？
  那是什麼字型
  我九號有空嗎
  預算大概多少
  對方簽了沒
  需要辦營業登記嗎
  需求文件存哪去了
  目前做了幾小時
  可以算便宜一點嗎
  為什麼輸出不了
  這樣寫會太兇嗎
  算時薪還是算件
  尺寸要多大
  窗口是哪位
  有含修改嗎
  能放進作品集嗎
  勞報單怎麼填
  有空接個小案嗎
  場地確定了嗎？
  三月的款請了沒
  別人都去哪找客戶
  信有收到吧
  他們選了哪一版
  不付錢怎麼辦
  車資誰負擔
  有推薦的記帳士嗎
  這是稅前還稅後
  會議能延嗎
  尾款啥时候结
  能加急不
  源文件给不给
  个税怎么申报
  这条款有坑吗
  还要改几版
  档期排到几月了
  发票抬头写什么
  这活儿接不接
