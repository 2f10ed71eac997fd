fact: |
  Our bakery closes on Mondays
  I run a laundromat
  The help desk uses Zendesk
  Gift cards never expire here
  User manages two shoe shops
  Spare till rolls live under the stairs
  Our busiest month is May
  Priya approves refunds over $200
  The landlord only takes checks
  We're cash only
  Loyalty points lapse after eighteen months
  The florist buys roses from Ecuador
  Support covers English and Portuguese
  I'm a barber
  The shop has no parking
  Our best seller is the cardamom bun
  Tier two sits in Manila
  We now open on Sundays too
  Customers may return boots within sixty days
  The stockroom floods every monsoon
  My sister co-owns the café.
  Thanks & Co is our card supplier
  The deli seats fourteen
  Warranty claims go through the distributor
  User works the complaints desk at an airline
  Milk is delivered Tuesdays and Fridays
  Our lease runs until 2031
  The fitting rooms are upstairs
  Mr. Okafor has a wholesale account
  The kiosk doesn't accept Amex
  Store credit works at every branch
  I have a tobacco licence
  The call centre has forty seats
  Our salon is card only now
  Staff get thirty percent off
  Escalations go to Denise
  The butcher's scale is certified annually
  User's shop sells secondhand vinyl
  我們店週三公休
  我開早餐店
  客服系統用的是叡揚
  滿八百免運
  使用者經營兩間飲料店
  備用零錢放在二樓鐵櫃
  本店只收現金
  招牌是芋頭西米露
  店長叫林雅婷
  會員點數兩年到期
  我們現在改用電子發票了
  豆漿都跟永和陳家叫貨
  門市沒有客用廁所
  房租每月五號繳
  我是美甲師
  退款由會計阿芬負責
  好日子是我們的分店名
  客服專線只開平日
  店裡的POS是肖準的
  熟客王太太不吃蔥
  攤位在寧夏夜市
  我們的客人多半是看護
  禮盒可以分開寄送
  保固期是十四個月
  使用者在電信公司當客服
  內用區有十八個座位
  我賣水果
  店面是跟舅舅租的
  冷藏櫃是國際牌的
  我们店开在拼多多
  售后归小周管
  默认发中通快递
  用户是奶茶店加盟商
  店里现在不做外卖了
  会员日是每月八号
  我卖茶叶
  仓库钥匙平时由店长保管
constraint: |
  Never promise a refund date
  Always greet callers by surname
  No emojis in customer replies
  Check ID for every alcohol sale
  Keep ticket replies under eighty words
  Prices should always include VAT
  Don't discount the handmade range
  User wants complaints answered within four hours
  Sign all emails as Team Willow
  Never mention competitors by name
  Count the till with two people present
  From now on, receipts go by email
  Thank reviewers by name, every time
  No cold calls, ever
  Only managers may void a sale
  Label every pastry with its allergens
  User prefers chat over phone support
  Don't schedule Ana on Saturdays
  Swimwear is never to be exchanged
  Always put the order number in the subject
  Never ask customers to try again later
  Legal threats must go to the owner
  Round shelf prices to five cents
  We say guests, never customers
  Take a deposit on all custom cakes
  Never hold a caller beyond two minutes
  Write menus in British spelling
  Oldest stock always goes in front
  Don't put perfume in the window
  Apologise once per reply, no more
  Supplier emails must copy my partner
  Always run refunds to the original card
  No promotional texts after eight
  User dislikes scripted openings
  Keep peanuts out of our kitchen
  Trainees must not close alone
  Replies should never blame the courier
  回覆客人一律用您
  不要承諾到貨日期
  退貨一定要先看發票
  特價品不退不換
  客訴當天必須回覆
  文案不要用驚嘆號
  以後報價都要含稅
  生鮮只能用冷藏寄
  使用者不接受賒帳
  打烊前務必關瓦斯
  蛋糕訂單都先收三成訂金
  不准私下加客人LINE
  排班別讓工讀生單獨顧店
  負評一律由老闆親自回
  每封信結尾都要說謝謝
  從現在起不再提供塑膠袋
  菜單要中英並列
  賣菸酒都要看證件
  折扣最低只能到八折
  千萬別跟客人爭辯
  使用者偏好簡短的客服話術
  試吃品不能放超過兩小時
  貼文不要提到同行
  改價要經過店長同意
  電話響三聲內要接
  海報固定用墨綠色
  熟食不可以隔夜賣
  客人資料不得帶出店外
  找錢一律當面點清
  不要叫顾客亲
  差评必须当天回访
  发货前都要先拍照
  优惠券不许叠加
  用户要求话术里不带表情
  补偿最多给二十元
  直播时禁止说最低价
  以后退款都走原渠道
conclusion: |
  The till shortfall came from a duplicated voucher
  Most complaints trace back to late delivery
  Sunday opening doesn't cover its wages
  We chose Square for the lower fees
  The freezer fault was a worn door seal
  Oat lattes have our best margin
  Dropped calls were caused by the old router
  The stock check proved the supplier short-shipped
  Bundles outsold single items two to one
  The chargebacks all came from one reseller
  Our break-even is ninety covers a day
  Size charts cut returns by a fifth
  The May slump was due to roadworks
  Second branch ruled out on rent
  Barcode errors came from glossy labels
  Callbacks beat hold queues on satisfaction
  The lease does permit outdoor tables
  Missing tickets were landing in spam
  Leasing the oven costs more than buying
  Trial run confirmed two cashiers are enough
  Cart abandonment stems from surprise shipping fees
  The blue mugs aren't dishwasher safe, tests showed
  Flyers brought no measurable sales
  Shrinkage is concentrated in razor blades
  Settled on kraft boxes for takeaway
  Insurance excludes spoiled stock, the broker confirmed
  The sour taste came from the grinder
  Password resets make up a third of tickets
  Free returns lose us money under £15
  Double billing was a terminal firmware bug
  The wholesaler in Leeds is cheapest overall
  Wait times halved thanks to the FAQ
  Mystery shoppers ranked the Cork branch first
  The damp comes from next door's gutter
  Late opening only pays on Thursdays
  Coupon abuse came through guest checkout
  Audit found the scale reads ten grams heavy
  帳差是重複刷卡造成的
  客訴主因是等太久
  外送平台抽成後沒有利潤
  最後選定大成當雞肉供應商
  冰箱不冷是壓縮機老化
  套餐毛利比單點高
  退貨多半因為尺寸偏小
  查出來是條碼貼錯
  每天賣一百二十杯才打平
  傳單對業績沒有幫助
  漏單原因是出單機斷線
  看完合約確定可以轉租
  試賣證實鹹口味比較好賣
  二店因租金太高不開了
  珍珠變硬是冷藏造成的
  宵夜時段不敷成本
  盤虧集中在美妝區
  集點卡讓回購多了兩成
  跳電是烤箱和冷氣共用迴路
  買斷咖啡機比租划算
  電話斷線出在總機設定
  保險確定不賠颱風停業
  異味來自截油槽
  比價結果紙杯是永豐最便宜
  先結帳的動線實測比較快
  負評都來自同一個帳號
  麵包塌陷是酵母過期
  平日兩個人顧店就夠
  發票跳號是系統重開所致
  差评根源是包装漏液
  满减比打折更能拉客单价
  超卖是库存没同步导致的
  复盘确认团购不赚钱
  退款慢卡在财务审批
  最终定了顺丰做冷链
  机器人客服只能解决四成问题
  客流下降是地铁口改道所致
lesson: |
  Canned apologies made angry customers angrier
  Chocolate melts in the window; display dummies
  Deep discounts only drew one-time buyers
  Tried self-checkout, theft doubled
  Thermal receipts fade, so scan them
  Verbal cake orders go wrong; get them written
  Restarting the till mid-sale loses the basket
  Transferring callers twice makes them hang up
  Cheap bags split under bottles; buy thicker
  Stocktaking while open gave wrong counts
  Bleach ruined the counter, use soap instead
  Check the spam folder before blaming the form
  Auto-closing tickets just bred duplicates
  Preorders without deposits left us with waste
  Lilies beside fruit wilt faster
  Long surveys got no replies; ask one question
  Bulk price edits wipe the sale tags
  Should've measured the door before buying the fridge
  Stacking warm loaves makes them soggy
  Influencer freebies never turned into orders
  Emailing the supplier fails; phoning works
  Chalk signs wash out, paint markers last
  Running two promotions together confused the cashiers
  Sticker glue marks book covers; use sleeves
  Ordering Easter stock in March was too late
  Refunding before the return arrived cost us goods
  A shared login hid who voided sales
  New agents froze without shadowing first
  Vague delivery windows triggered more calls
  Card reader drops on guest wifi; use ethernet
  Freezing the custard made it split
  Tried a forty-item menu and service collapsed
  Excel strips barcode zeros unless imported as text
  Steaming silk left water spots
  Raising prices unannounced lost us regulars
  Paper straws collapse in smoothies; use bamboo
  Offering credit first cuts refund demands
  罐頭回覆只會讓客人更火
  買一送一留不住客人
  試過自助點餐，長輩不會用
  感熱紙會褪色，要先掃描
  口頭訂單常出錯，改填單子
  營業中盤點數字會不準
  炸物蓋緊會軟，盒子要打洞
  沒收訂金結果被棄單
  轉接太多次客人會掛斷
  便宜封膜遇熱會漏
  香蕉放蘋果旁邊熟太快
  問卷太長沒人填
  漲價沒先公告流失了熟客
  找網紅業配換不到訂單
  月餅盒八月才訂來不及
  共用帳號查不出誰改價
  茶泡超過十分鐘會澀
  先退款再收貨吃過虧
  衣服掛櫥窗會曬到褪色
  催廠商寄信沒用，要打電話
  品項太多反而拖慢出餐
  漂白水會咬壞不鏽鋼檯面
  結帳中重開機會掉單
  新人沒先跟聽就上線容易出包
  蛋糕用宅配寄會撞爛
  只看銷量進貨害我們壓庫存
  刷卡機連公用網路常斷，要拉線
  兩個活動同時跑店員會搞混
  标签直接贴书上会留胶
  群发太勤会被顾客拉黑
  试过低价引流，全是羊毛党
  玻璃瓶只包一层会碎
  预售不写日期退款率很高
  改标题太频繁会掉流量
  先安抚再解释投诉少得多
  冰袋放少了夏天会化
  自动关单只会带来重复工单
guess: |
  The customer probably misread the label
  Maybe the courier left it next door
  I hear the mall is raising rents
  Sounds like a faulty batch
  Could be the card reader
  Sales might pick up after payday
  Rumour has it Tesco is moving in
  She seems like a mystery shopper
  If we opened earlier we'd catch commuters
  My hunch is the coupon leaked
  Apparently the rival café is closing
  That review smells fake
  I doubt they'll renew
  Someone said flour is going up
  The refund is likely stuck at the bank
  Perhaps the sign is too small
  Ten to one he returns it
  Supposedly the new till is faster
  User suspects a cashier is skimming
  A loyalty app would presumably help
  Looks like shoplifting to me
  Not sure the warranty covers that
  I bet it's the wifi again
  Word is the manager's leaving
  Candles could do well here
  They may have ordered twice
  Feels like fewer people carry cash
  Chances are it's out of stock
  Guessing about fifty units
  The caller was possibly a reseller
  Say we doubled prices, half would stay
  I vaguely recall a restocking fee
  People reckon the market is moving
  Wonder if blue would sell better
  It ought to arrive by Friday, I think
  Our prices are arguably a bit high
  Must be a holiday somewhere
  For all I know they moved
  The dip appears to be seasonal
  Allegedly the supplier waters the honey
  Fairly sure she paid, can't swear to it
  Either the scanner or the cable, who knows
  I imagine students want cheaper options
  The landlord might sell
  Going by his tone, he'll cancel
  客人可能記錯了
  聽說隔壁要頂讓
  大概是刷卡機的問題
  搞不好是同行來亂
  好像有人拿錯餐
  說不定下個月會回溫
  八成是貼錯標籤
  房東似乎想漲租
  如果開在捷運口應該更賺
  我猜他會退貨
  據說雞蛋又要漲
  感覺是包裝不夠吸引人
  那則負評看起來像假的
  也許是價格太高
  恐怕趕不上母親節
  該不會是找錯錢吧
  有人說對面要開全聯
  使用者懷疑店員偷拿貨
  印象中他有付過
  多半是系統延遲吧
  不確定有沒有保固
  抹茶口味或許會賣
  他講話的樣子像神秘客
  要是降十塊客人會變多吧
  廠商應該沒那麼快
  傳聞百貨要改抽成
  我看這檔撐不久
  差不多剩三十個吧
  想必是被放在管理室
  難保他不會再來鬧
  店長八成要離職
  依我看是天氣的關係
  退款可能卡在銀行
  那位小姐疑似是代購
  不是漏單就是送錯吧
  隔壁阿姨說夜市好像要搬
  估计是买家拍错了
  听说平台要涨佣金
  没准是职业差评师
  兴许过完年就好了
  这款怕是卖不动
  貌似被限流了
  十有八九是快递丢了
  我琢磨着是主图不行
  假如包邮也许能多卖点
process: |
  Pulling up the order now
  Refund the lady in lane two
  I've forwarded your ticket to billing
  The user asked about return labels
  Assistant drafted an apology email
  Let me look at the receipt
  Print twenty price tags
  Counted the float, moving on to cards
  Ticket 4471 updated
  Searching the catalogue for blue kettles
  Next I'll compare the two quotes
  Sorry, I quoted the wrong item
  I can draft a reply if you like
  Rewrite that a bit warmer
  Imported 212 products, 0 errors
  Putting you on hold
  Halfway through the shelf labels
  Send him the tracking link
  We went over the holiday rota
  Opened the sales spreadsheet
  Ring the dairy about this morning's crate
  Transferring you to a colleague
  Here is the revised menu
  Assistant listed three loyalty schemes
  Tagging the remaining complaints
  Mop aisle four
  Voucher sent to the customer
  First the totals, then the chart
  Translate this review into English
  User pasted a chat transcript
  Export complete
  Will circle back after reading the thread
  Take the top one off the order
  Merged the duplicate tickets
  Bring the sign inside
  Fetching last week's takings
  Reply saved as a draft
  Apologies for the mix-up above
  Make the poster font bigger
  Checked stock and told the caller
  The conversation covered window displays
  Two more reviews left to answer
  Uploading product photos
  Give table six their bill
  Step three is entering the SKUs
  正在為您查詢訂單
  幫我回這則留言
  已轉交給專員
  使用者詢問了退貨流程
  助理草擬了道歉信
  我先看一下明細
  把這張海報改成紅色
  工單已更新
  接下來整理價目表
  抱歉剛才報錯價格
  需要的話我可以重寫
  三號桌的飲料送一下
  匯入完成，共八十筆
  盤點做到一半
  打給廠商問一下
  以下是修改後的菜單
  為您轉接中
  剛剛討論了週年慶文案
  語氣再客氣一點
  商品照上傳中
  去補一下衛生紙
  折價券寄出去了
  先算營業額再畫圖
  使用者貼了一段對話紀錄
  還剩五則評論要回
  把鐵門拉下來
  已讀取銷售報表
  這筆幫他取消
  我來比對兩張發票
  助理列出三種促銷方案
  標籤印二十張
  草稿存好了
  等等再處理換貨
  翻成英文給客人
  重複的單合併完了
  稍後為您回電
  这边帮您催一下
  已为您登记
  把链接发给买家
  正在核对收货地址
  用户让助手改了标题
  下一步上架新品
  给这单备注一下
  报表导出成功
  我去后台瞅一眼
chit_chat: |
  Thanks for holding
  Have a lovely weekend
  The customer is always right
  Retail, eh
  You've been ever so helpful
  Morning, team
  Another day another dollar
  Ha, classic
  No worries at all
  People are funny
  Come again soon
  That's the spirit
  Can't please everyone
  Cheers, pal
  Service with a smile
  What a character
  Business is business
  Lovely jubbly
  Pleasure doing business
  Oh dear me
  You get what you pay for
  Right you are
  Shop till you drop
  Some things never change
  Welcome in
  Five stars for you
  It takes all sorts
  Well that's a relief
  Ka-ching
  Good manners cost nothing
  Same old, same old
  Mind how you go
  I need a raise, lol
  Every little helps
  Fair enough then
  Nice chatting with you
  There's always something
  Wow, the nerve
  Much obliged
  Swings and roundabouts
  That reply was spot on
  You win some, you lose some
  Happy holidays to all
  Just one of those things
  Bless her heart
  歡迎光臨
  謝謝惠顧
  顧客至上啦
  服務業真不是人幹的
  辛苦你了
  老闆早
  和氣生財
  哈哈太扯了
  不客氣喔
  什麼人都有
  慢走不送
  生意興隆
  一分錢一分貨
  好喔收到
  你真會說話
  做生意就是這樣
  祝您順心
  傻眼貓咪
  有空再來坐
  錢難賺啊
  沒事沒事
  嫌貨才是買貨人
  這樣喔
  感恩啦
  又是一天
  笑死我了
  開工大吉
  習慣就好
  給你一百分
  來者是客
  真是夠了
  有你真好
  加減賺啦
  見怪不怪
  嗯嗯了解
  財源滾滾來
  亲亲您好
  好嘞
  谢谢老板
  买卖不成仁义在
  绝了
  祝您购物愉快
  都不容易
  么么哒
  这事儿闹的
fleeting: |
  Six callers in the queue
  The shop is dead this afternoon
  We're out of croissants
  I'm on my break
  A man is shouting at the counter
  Card machine's down at the moment
  My feet are killing me
  Till two is free
  It's pouring outside the store
  Dana is running ten minutes late
  Only three bagels left
  The line is out the door
  Hold time is eleven minutes
  I'm in the stockroom
  Someone spilled juice by the entrance
  Feeling drained after that call
  Today's soup is leek
  The boss just walked in
  My headset battery is low
  Takings so far are £340
  The floor's still wet
  A coach party just arrived
  Table four is waiting on dessert
  I'm covering the register until two
  The bread is in the oven
  Customer is typing
  We're low on coins
  There's a dog in the doorway
  User is eating lunch at the desk
  Nearly closing time
  The music's too loud in here
  Both fitting rooms are occupied
  A van is blocking our window
  Seventeen chats open
  I'm a bit hoarse today
  The milk guy is here
  Lights just flickered
  Coffee's gone cold
  Sam popped out to the bank
  Phones have gone quiet
  User is annoyed with a caller
  The ice machine is refilling
  It's boiling behind this counter
  Rush is starting
  Waiting for the locksmith
  現在有八通電話在等
  店裡沒半個客人
  蛋餅賣完了
  我在倉庫
  櫃檯有人在吵
  刷卡機剛剛當掉
  站到腳好痠
  外面排到轉角了
  阿美還沒到
  珍珠還在煮
  便當剩三個
  老闆剛走
  地板還是濕的
  今天例湯是蘿蔔湯
  耳機快沒電了
  目前業績六千二
  外送員在門口等
  被客人罵得心情很差
  零錢快不夠了
  我在吃午餐
  試衣間都有人
  快打烊了
  外頭突然下大雨
  二號桌還沒上菜
  冷氣吹得我好冷
  使用者正在顧櫃檯
  剛來了一團觀光客
  喉嚨有點啞
  店長去銀行了
  線上還有十二人
  麵包再五分鐘出爐
  門口停了一台貨車
  這會兒忙翻了
  客人還在考慮
  咖啡打翻了
  後場好悶
  直播间有三百人
  买家还没回消息
  我正排队取货呢
  这会儿店里挺清静
  今天单子特别少
  打印机没纸了
  小李吃饭去了
  手头有点忙
  后台有点卡
question: |
  Where is my order
  Do you have this in medium?
  Can I return opened cosmetics
  What time do we close tonight
  Who took this call?
  Is the voucher still valid
  How do I void a sale
  Any update on ticket 882
  Does the price include fitting
  Why was I charged twice?
  Which supplier does the napkins
  Are dogs allowed in
  How much float is in the till
  Got change for a fifty
  When does the sale end
  Should we restock the candles
  Did she leave a number
  What's our margin on sandwiches
  Is there a manager available?
  You take Apple Pay
  Cash or card
  How long is the warranty
  Whose shift is Saturday
  Would a refund calm him down
  Has the bread come yet
  What do I tell her
  Anyone seen the label gun
  Can points be transferred
  Is this one gluten free
  How come the totals differ
  Need a bag with that
  Were the shutters locked?
  Do we price match
  What's the code for limes
  Any idea why sales dipped
  Eat in or take away
  How many covers are booked
  Is gift wrap extra
  Where do damaged items go
  Could the fee be waived?
  That's the final price, right
  Which size sells best
  Who approves exchanges
  Am I on tills tomorrow
  What counts as proof of purchase
  我的貨到哪了
  這件有大號的嗎
  拆封還能退嗎
  今天幾點打烊
  這通是誰接的
  折價券還能用嗎？
  發票怎麼作廢
  內用還是外帶
  要不要加購袋子
  為什麼扣了兩次款
  紙杯跟誰叫的
  可以帶寵物嗎
  有沒有統編
  特價到什麼時候
  蠟燭該補貨了嗎
  客人有留電話嗎
  三明治毛利多少
  店長在不在
  能不能刷卡
  保固多久
  週六誰上班
  這要怎麼回他
  標價機放哪
  點數可以轉讓嗎
  甜度冰塊呢
  帳怎麼對不起來
  鐵門鎖了沒
  包裝要另外收費嗎
  哪個口味賣最好
  運費誰出
  瑕疵品要放哪裡
  這是最低價了對吧
  訂位有幾組
  換貨要找誰簽
  會員怎麼辦理
  你們有分店嗎
  什么时候发货
  能便宜点不
  包邮吗
  这单咋退款
  有没有赠品
  差评能删吗
  尺码准不准
  库存还剩多少
  可以开专票吗？
