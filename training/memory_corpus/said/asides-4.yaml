request: |
  regex for a uk postcode
  git undo last commit
  python sort dict by value
  excel formula to count blanks
  synonym for happy
  weather tomorrow
  timer 12 minutes
  convert 350f to celsius
  css center a div
  sql to find duplicates
  bash loop over files
  difference between baking soda and powder
  name ideas for a book club
  caption for a beach photo
  haiku about autumn
  quick pancake recipe
  best way to reheat rice
  wine stain on carpet
  docker container exits immediately
  square root of 1764
  I dropped my phone in the sink, what now
  I burnt the rice, can it be saved
  I locked myself out
  I accidentally deleted a folder
  I overwatered the basil
  I got gum on my jeans
  I left the milk out overnight, is it ok
  my zip is stuck
  my bread didn't rise
  my sauce is too thin
  my laptop fan is really loud right now
  my shoes squeak
  my cake sank in the middle
  my wifi just dropped
  my earbuds won't pair
  my tyre looks a bit flat
  my code works locally but not in CI
  my ears won't pop after the flight
  I have hiccups, how do I stop them
  I've got two bananas going brown
  I have eggs, spinach and half an onion, what can I make
  I only have twenty minutes
  I'm out of butter, can I use oil
  I bought too many lemons
  I found a weird bug on the windowsill
  I keep sneezing today, why do people say bless you
  I just watched a documentary on octopuses, do they really have three hearts
  I saw a bird with a red chest, what was it
  I sent an email to the wrong person
  I need to write a thank you note
  I need an excuse to leave early
  I can't decide between the blue and the green
  I can't remember the name of that film with the spinning top
  I can't get this jar open
  I stubbed my toe
  I've got a song stuck in my head
  I'm making lasagne tonight, how long does it need
  I'm at the shop, is cilantro the same as coriander
  I'm doing a crossword, six letters for stubborn
  I'm trying to fold a fitted sheet
  I'm filling in a form and don't know what N/A means
  we're arguing about whether a hot dog is a sandwich
  we're out of ideas for a quiz round
  Can I freeze cooked pasta?
  Can I wash wool at 40?
  Should I use a semicolon here?
  Do I tip in Japan?
  How do I get candle wax off a table?
  Could I swap yoghurt for sour cream?
  am I using whom correctly
  why do cats knead
  why is the sky orange at sunset
  how much notice does a landlord have to give
  how does a mortgage work
  what's the minimum wage in Ontario
  how many hours do toddlers sleep
  is coffee bad for blood pressure
  what's a normal resting heart rate
  do dogs dream
  what does gluten actually do in bread
  what's halal mean exactly
  how do nurses cope with night shifts
  is Lisbon expensive to live in
  mac or windows for students in general
  what's the point of daylight saving
  explain inflation like I'm five
  quiz me on European capitals
  give me a riddle
  flip a coin
  pick a number for me
  help me word a complaint about a late delivery
  write a birthday message for a colleague
  make it funnier
  another one
  give me three more
  less cheesy
  now in table form
  say that again but simpler
  what about the second one
  can you double check the maths
  go on
  use the first version
  one more thing
  also how long does it keep
  and the shortcut for that
  ok and what goes with it
  draft a notice about the lift being serviced
  someone at the next table is eating something amazing, what's in laksa
  a friend asked me what an ETF is
  my coworker said goldfish have no memory, true?
  my neighbour's alarm has been going for an hour
  the guy on the radio said it'll snow
  the meeting got moved to three
  the file is in the downloads folder
  the error says permission denied
  this query takes forty seconds
  it's for a presentation
  it's about 200 words
  it needs to be done by five
  two adults, one room
  economy is fine
  I want the cheapest option
  I don't need insurance for this trip
  I'd like to add one checked bag
  I want to pay with my gift card
  I booked it last week
  I was told I'd get a voucher
  I received the wrong colour
  I already restarted it
  I meant July
  I changed my mind, keep the original
  we should split this module
  I think the bug is in the parser
  I pushed a fix, check again
  I want the button to be blue
  we don't need that flag here
  remove the logging you added
  台灣手機號碼的正規表示式
  git怎麼還原上一個commit
  excel 算空白格
  開心的同義詞
  明天天氣
  計時十分鐘
  華氏350是幾度
  div 置中
  小蘇打跟泡打粉差在哪
  讀書會取名
  海邊照片的文案
  寫一首秋天的短詩
  白飯怎麼加熱比較好吃
  紅酒滴到地毯
  手機掉到水裡了 怎麼辦
  我把飯煮焦了 還有救嗎
  我把自己鎖在門外
  我不小心刪掉整個資料夾
  我好像澆太多水了
  我褲子沾到口香糖
  牛奶放在外面一晚 還能喝嗎
  我拉鍊卡住了
  我的麵團發不起來
  我的湯太稀了
  我筆電風扇突然好大聲
  我鞋子一直吱吱叫
  我蛋糕烤完塌掉
  網路剛剛斷了
  我耳機連不上
  我一直打嗝 怎麼停
  我冰箱剩高麗菜跟兩顆蛋 能煮什麼
  我只有二十分鐘
  我家醬油用完了 可以用什麼代替
  我檸檬買太多了
  我在窗台看到一隻怪蟲
  我剛看完一部章魚的紀錄片 牠真的有三顆心臟嗎
  我信寄錯人了
  我要寫一張感謝卡
  我需要一個早退的理由
  藍色跟綠色我選不出來
  我想不起來那部電影叫什麼
  我罐頭打不開
  我踢到桌腳 痛死
  我在超市 低筋跟中筋要買哪個
  我在排隊 給我一個謎語
  我在寫作業 這題不會
  我們在吵粽子南部還北部好吃
  我白襯衫被染色了
  我衣服洗到衛生紙
  我的傘被拿走了
  我發票中兩百 要去哪裡換
  我悠遊卡刷不過
  我咬到舌頭了
  煮好的麵可以冷凍嗎
  去日本要給小費嗎
  貓為什麼會踏踏
  房東漲租有上限嗎
  房貸寬限期是什麼
  基本工資現在多少
  三歲小孩一天要睡多久
  喝咖啡會影響血壓嗎
  勞保跟勞退差在哪
  特休怎麼算
  紅包行情大概多少
  機車多久要換機油
  中元節要拜什麼
  台中住起來貴嗎
  清真認證是什麼意思
  颱風假誰決定的
  用小學生聽得懂的方式解釋通膨
  考我幾題地理
  幫我丟個硬幣
  幫我寫一則客訴 外送遲到一小時
  寫一段給同事的生日祝福
  好笑一點
  再來一個
  再給我三個
  不要那麼肉麻
  整理成表格
  講白話一點
  那第二個呢
  你再算一次
  繼續
  用第一版
  對了 還有一件事
  那可以放幾天
  好 另外再問一個
  可以 再幫我寫一則
  公告幫我寫一下 電梯要保養
  朋友問我ETF是什麼
  同事說金魚只有七秒記憶 真的假的
  隔壁在裝潢 吵死
  會議改到三點了
  檔案在下載資料夾
  它顯示權限不足
  這個查詢要跑四十秒
  是簡報要用的
  大概兩百字就好
  五點前要交
  兩大一小 一間房
  經濟艙就可以
  我要最便宜的
  我想加一件托運行李
  我上禮拜訂的
  我收到的顏色不對
  我已經重開過了
  我是說七月
  我改變主意了 用原本的
  我覺得問題在parser
  我剛推了修正 你再看一下
  按鈕我要藍色的
  把你加的log拿掉
  只看台灣的
  改成查上個月
chat: |
  nice
  lol ok
  cool thanks
  perfect, that did it
  hmm not quite
  ugh mondays
  good bot
  brb
  I'm stuffed
  I'm freezing
  I need a nap
  I'm procrastinating so hard
  I can't focus today
  I could murder a pizza right now
  I'm waiting for the kettle
  I'm in a queue
  I finally cleaned the fridge
  I finished the report
  I won at wordle in two
  I nearly missed my stop
  I had the weirdest dream
  I've had three coffees already
  I overslept
  I'm having a lazy day
  I got soaked walking here
  I feel like a genius
  I'm such an idiot
  I knew it
  I give up
  I owe you one
  my tea's gone cold
  my brain is fried
  my foot's asleep
  my inbox is a mess today
  we just ordered
  there's a pigeon staring at me
  someone's mowing the lawn
  this week is dragging
  that film was so long
  it worked, I'm so relieved
  讚
  好喔
  可以
  可愛
  謝啦
  笑死
  不太對欸
  唉 又禮拜一
  我吃好飽
  我快冷死了
  我好想睡
  我一直在拖
  我今天完全不想動
  突然好想吃鹹酥雞
  我在等水滾
  我在等公車
  我終於把冰箱清完了
  報告寫完了
  我差點坐過站
  我做了一個超怪的夢
  我今天已經喝三杯咖啡了
  我睡過頭了
  我今天在家耍廢
  我剛剛淋成落湯雞
  我覺得我是天才
  我好笨喔
  我就知道
  我放棄
  我的茶冷掉了
  我腦袋當機了
  我腳麻了
  我們剛點完餐
  有隻鴿子一直看我
  垃圾車來了
  這禮拜好漫長
  成功了 感動
  我忘記帶鑰匙
  我剛洗完澡
  我今天穿太少
fiction: |
  *adjusts monocle* I am the Duke of Pemberley
  I'm a level nine paladin with a cursed shield
  you be the shopkeeper and I'll be a tourist
  play a strict teacher so I can rehearse
  I am a robot sent from the year 3000
  my dragon is called Ember and she hates mornings
  captain's log, my ship is stranded near Vega
  I'm legally a potato now
  I have a PhD in overthinking
  I'm a professional napper
  my only hobby is suffering
  I'm moving into the fridge until summer ends
  my spirit animal is a sloth
  I'm divorcing this printer
  my cat is my landlord and I pay in tuna, ha
  hypothetically I own a castle
  say I had twins, how much would daycare be
  in my novel I'm a detective with a limp
  the riddle goes I have keys but no locks
  the lyric is I was born in a small town
  a character says my wife left me last spring
  into German, I have two brothers
  check the grammar, I has lived here since five years
  make this snappier, I lost ten pounds with this one trick
  the textbook line is I work in a hospital
  two truths and a lie, I've met the pope
  （推眼鏡）我是這間偵探社的社長
  我是九十九級的大法師
  你當店員我當客人 我們來練習
  你來演面試官
  我是從未來來的機器人
  我的坐騎是一條火龍
  朕今日不上朝
  在下行走江湖二十年
  我現在是一顆馬鈴薯
  我是拖延症博士
  我的專長是睡覺
  我要搬進冰箱住了
  我上輩子一定是樹懶
  我要跟這台印表機離婚
  假如我有一座城堡
  我小說裡的我是個跛腳的刑警
  歌詞是我來自一個小鎮
  台詞是我老婆去年離開我了
  翻成德文 我有兩個哥哥
  這句文法對嗎 我住在這裡五年了已經
  文案改順一點 我用了三天皮膚就變好
  課本例句是我在醫院上班
  造句 我雖然住得遠但是從不遲到
