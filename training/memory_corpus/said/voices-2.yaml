changed home: |
  Boxes everywhere, but we're finally in the Utrecht place. Where do I register?
  back at my parents' since the breakup
  We downsized to a bungalow in the spring.
  Three weeks into life in Osaka and I still can't work the bins.
  not in brooklyn anymore, jersey city
  We got the keys on Friday, homeowners at last!
  The company relocated us to Calgary.
  swapped the city for a village of 200 people
  My flatmate moved out so it's just me these days.
  New address is in Hove, we left London for good.
  紙箱還沒拆完，總算住進林口了
  分手後搬回爸媽家
  把透天賣了換成電梯大樓
  來大阪生活第三週，垃圾還是不會分
  已經不住永和了 在三重
  上週交屋，終於不用再租房子
  被公司外派到胡志明市，已經安頓好了
  離開台北回台東定居了
  室友搬走了，剩我一個人住
  戶籍跟人都遷到新竹了
changed work: |
  Got made redundant in March, so I've time on my hands.
  day three at the new place, its a logistics firm
  They promoted me, I run the whole department as of this month.
  hung up my apron, im retraining as a plumber
  We closed the café and do catering only.
  Retirement started last Friday and I'm already bored.
  off nights at last, permanent days
  Finished the degree, so I'm not a student any longer.
  My old boss left and I report to Yusuf these days.
  jumped ship to a competitor, Brandt Medical
  Went part time after the baby.
  We dropped that wholesaler and buy from Finch & Co.
  新公司報到第三天，是做物流的
  升課長了，開始要帶人
  不做餐飲了，轉行學水電
  咖啡店收起來，只接外燴
  上週五正式退休
  終於不用輪大夜，轉常日班
  畢業了，不是學生了
  原本的主管離職，換成向雅婷報告
  被挖角到對手那邊了
  生完之後轉兼職
  考上公務員，下禮拜起在稅捐處
  留職停薪中，先在家帶小孩
  那家盤商不合作了，都跟順發進貨
changed diet: |
  Fish is back on the menu for me after ten years.
  went fully plant based in january
  I've come round to mushrooms, oddly.
  keto's over, i missed bread
  The allergist cleared me, turns out I outgrew the egg thing.
  off the booze since new year
  Dairy's had to go, doctor's orders.
  decaf only from here, the palpitations scared me
  I can handle proper spice these days.
  Meat crept back in, so I'm not really veggie any more.
  一月起改吃純植物飲食
  以前不敢吃香菇，最近居然愛上了
  生酮放棄了，太想念白飯
  重新驗過，蛋已經不會過敏
  過年後就沒再碰酒
  醫生要我把奶類都停掉
  手搖飲戒了，都喝白開水
  還願結束，恢復吃葷
changed health: |
  The cast is off and I'm cleared to run.
  they switched me from metformin to injections
  Had the laser surgery so no more glasses.
  Turns out it wasn't asthma at all, it's reflux.
  one year smoke free today
  I came off the antidepressants in the autumn.
  New knee is in and stairs are no bother any more.
  just diagnosed with coeliac, rip pizza
  Not pregnant any more, she arrived on the 3rd!
  My cholesterol's back to normal so the statins have stopped.
  石膏拆了，醫生說可以跑步
  口服藥停了，換成打胰島素
  做完雷射，不用戴眼鏡了
  結果不是氣喘，是胃食道逆流
  檳榔戒一年了
  安眠藥已經停掉
  換完人工關節，爬樓梯沒問題了
  上個月確診甲狀腺低下
  卸貨了，現在在坐月子
  血糖控制下來，藥減掉了
changed transport: |
  Sold the Golf, we're car free.
  the bike got nicked so its the tram for me
  Picked up a used Prius to replace the truck.
  They took my licence away after the seizure.
  finally have wheels, a little Fiesta
  I walk to work since the office moved.
  The lease ended and we went for a Kia this time.
  車賣掉了，改搭大眾運輸
  腳踏車被偷，都坐公車了
  牽新車了，這次是RAV4
  駕照被吊銷，暫時沒辦法開
  終於考到駕照
  公司搬家後我都走路上班
  油車換成電車了
changed tools: |
  Jumped from Evernote to Joplin.
  we migrated off Heroku, its all Fly.io
  Work took my ThinkPad and gave me a MacBook.
  rewrote the service in Rust, the Node one's gone
  My Kindle died and I replaced it with a Kobo.
  team dropped Jira for Linear
  We upgraded to Postgres 16 over the weekend.
  cancelled spotify, on tidal
  筆記從Evernote搬到Heptabase了
  我們不用Heroku了，全部上Cloud Run
  公司把筆電換成MacBook
  服務用Rust重寫了
  舊平板壞了，入手一台iPad
  團隊棄用Jira
  資料庫升到16版了
  門號攜碼到遠傳了
changed family: |
  We tied the knot in June, so he's my husband now.
  me and Dana split up
  Dad passed away in the winter.
  The youngest has left for university, empty nest.
  Mum's come to live with us.
  Our au pair went home and my aunt does the pickups.
  seeing someone new, her name's Wren
  六月登記了，男友變老公
  跟阿哲分了
  爸爸去年冬天走了
  小的也上大學，家裡空了
  保母不帶了，換阿姨幫忙接送
  交了新女友
changed pet: |
  We had to put old Rufus to sleep.
  adopted a second cat, a tabby
  The rabbits went to live with my niece.
  老狗上個月當小天使了
  又領養了一隻虎斑
  兔子送給姪女養了
changed routine: |
  Swimming's moved to Thursdays.
  I stopped the 5am thing, it was killing me.
  dropped football, knees said no, i do pilates
  My day off is Wednesday from this month.
  游泳課換到禮拜四了
  不再早起了，身體受不了
  籃球不打了，改練皮拉提斯
  這個月起改休週三
changed money: |
  Paid off the mortgage last week!
  got a raise, 61k
  Rent's gone up to 1,750.
  房貸繳清了
  加薪了，變五萬二
  房租漲到一萬八
changed taste: |
  I've gone right off crime dramas.
  used to hate jazz, cant get enough lately
  Camping has lost its charm, I want a real bed.
  推理劇看膩了，最近都看紀錄片
  以前討厭爵士，現在天天聽
  露營退坑了
event: |
  viva is on thursday, help me prep
  We fly to Reykjavik on the 14th.
  My driving test is next Monday morning.
  in-laws arrive this saturday
  I'm having a tooth out tomorrow.
  Big pitch to the board on Friday.
  running my first half marathon this sunday
  The surveyor comes on Tuesday.
  禮拜四口試，幫我模擬
  十四號飛冰島
  公婆這週六要來
  明天要拔智齒
  週五要跟董事會簡報
  這禮拜天跑人生第一場半馬
  後天要照大腸鏡
order: |
  skip the pep talk and just answer, always
  Prices in euros for me, whatever I ask about.
  I want sources with every claim you make.
  Quit ending each reply with a question.
  24 hour clock please, in everything
  Keep your answers under a hundred words as a rule.
  Don't ever book anything without checking with me first.
  Talk to me in Portuguese, I need the practice.
  no bullet points, i like prose
  Celsius, not Fahrenheit, when you talk to me.
  不用先誇我，每次直接回答就好
  價錢都用日圓給我
  講任何事都要附來源
  不要每次最後都反問我
  時間一律寫二十四小時制
  沒問過我之前不准下訂
  我不喜歡條列式，都用段落寫
  別用中國用語
  程式註解都寫英文
request health: |
  what can I take for a cold
  Put together a workout for me.
  is this medicine safe for me
  Suggest a sport I could take up.
  which painkiller should i buy
  Would a sauna be all right for me?
  what do I put on the medical form
  Pick me a moisturiser.
  Is a long hike a good idea for me?
  what vaccines or pills do i need to pack
  感冒可以吃什麼藥
  我適合做什麼運動
  這個藥我能吃嗎
  止痛藥買哪一種
  我可以去泡三溫暖嗎
  看診前要跟醫生講什麼
  推薦一罐乳液
  我能不能去爬高山
request diet: |
  What should I cook tonight?
  get me a takeaway
  Choose a starter and a main for me.
  make a shopping list for the week
  Where should we go for brunch?
  snacks for a road trip?
  Give me a cake recipe.
  What do I drink at the reception?
  book a table somewhere nice
  pack me a lunch
  今天晚餐煮什麼
  列一張這週的採買清單
  早午餐去哪吃
  給我一個蛋糕食譜
  夜市有什麼必吃
  訂一間餐廳
request home: |
  what's on near me this weekend
  Find a plumber.
  What will the weather be like?
  Should I get a piano?
  which vacuum should i get
  Where's the closest place to vote?
  what can I grow
  How should I heat the place?
  這週末附近有什麼活動
  幫我找水電師傅
  我家適合放跑步機嗎
  哪裡可以剪頭髮
  要買哪種洗衣機
request family: |
  Plan a day out for all of us.
  gift ideas for my dad
  What can we all watch together?
  Where should we go at half term?
  write a card for my other half
  How many rooms do we need to book?
  安排一個全家出遊的行程
  父親節送什麼
  連假帶家人去哪
  幫我寫卡片給另一半
  要訂幾間房
  小孩暑假怎麼安排
request pet: |
  Are lilies okay to have in the house?
  who can look after things while I'm away
  Which flea treatment should I buy?
  家裡可以放百合花嗎
  飼料要買哪一種
  出國期間要找誰來顧
request work: |
  Write my bio.
  update my CV
  What course would help my career?
  draft an out of office
  How do I introduce myself at the meetup?
  What can I claim on expenses?
  幫我寫個人簡介
  履歷怎麼改
  進修什麼對我的工作有幫助
  寫一封請假信
  我該不該轉職
request transport: |
  How do I get to the airport?
  plan a route to the coast
  Which tyres do I need?
  what insurance should I get for getting around
  Plan a long weekend somewhere.
  怎麼去機場
  規劃去南部的路線
  機油要加哪一種
  幫我排三天兩夜的旅行
request tools: |
  How do I record my screen?
  set up a new project for me
  Which charger do I need?
  write a script to rename these files
  Recommend an app for notes.
  how do i install it
  怎麼錄螢幕
  幫我開一個新專案
  充電線要買哪種
  寫一個批次改檔名的腳本
  推薦一個筆記軟體
request money: |
  Is this within my means?
  How much should I put away each month?
  Should I take out a loan for it?
  這個我負擔得起嗎
  每個月該存多少
  要不要辦分期
request taste: |
  Recommend something to read.
  what should i play next
  Put on some music.
  Suggest a hotel for my trip.
  What should I wear to the party?
  Which course should I take to learn design?
  any good shows lately
  What are some must-see places in Prague?
  Help me decorate the bedroom.
  推薦一本小說
  有什麼遊戲好玩
  放點音樂
  幫我挑一間住宿
  最近有什麼劇好看
  布拉格有什麼必去的
request routine: |
  When am I free for a haircut?
  find a time for a call
  Set up a study timetable.
  我什麼時候有空剪頭髮
  找個時間開會
  幫我排讀書計畫
request: |
  I need a regex that matches postcodes
  my build fails on the linker step
  I'm getting a CORS error from localhost
  I renamed the branch and now push is rejected
  We need to handle the null case here too.
  I added a print and nothing shows up
  my test passes locally but not in CI
  I want the button on the right instead
  I changed the timeout to 30 and it still hangs
  Now move the helper into its own file.
  I think we should revert that commit
  I have a CSV with three columns and want a chart
  I ordered a lamp last week and it hasn't come
  My order number is 55120.
  I was charged twice for the same ticket
  I'd like to change my seat to an aisle.
  I want to return these, they're too small
  my parcel says delivered but it isn't here
  I'm trying to log in and the code never arrives
  We are four adults for this booking.
  I need a receipt for that
  I'm writing a toast and need an opening joke
  I've been asked to explain photosynthesis to a class, quick version?
  I came across the word sonder, is it real?
  I wonder why flamingos are pink
  I can't work out this crossword clue
  My friend reckons glass is a liquid, is she right?
  A guy at the bus stop said bees can count
  I burnt the onions, can I save the sauce?
  I put too much salt in
  my dough isn't rising
  I've locked my keys in the shed
  I dropped my phone in the sink a minute ago
  there's a wasp in my room
  my tap is dripping, which washer
  I got red wine on a white shirt
  I have a bag of lemons to use
  I'm at the shop, which flour for pancakes?
  I'm on page 40 and don't understand the ending of the chapter
  I need to round this to two decimals
  I'm stuck on question 4
  I got 72 but the book says 81
  What is the treatment for gout?
  How common is colour blindness in women?
  Are greyhounds good with cats?
  What does a paralegal do all day?
  Is Lisbon expensive to live in?
  How do night shift workers stay healthy?
  why are some people allergic to cats
  Is a vegan diet safe for toddlers?
  What's the best car for a family of five?
  how do pacemakers work
  difference between Sunni and Shia
  Who invented the dishwasher?
  tallest building in South America
  convert 180 lb to kg
  Tips for a first date?
  pros and cons of renting
  history of the Silk Road in a paragraph
  Could you go over that once more, I lost the thread.
  I would be most grateful for a brief summary of the Corn Laws.
  I was just sitting here with my tea and got to wondering who decided on seven days in a week.
  I remember learning this at school but it's gone, what's a prime?
  I mean the other one
  I asked for five and you gave me four
  I like the tone but it needs a stronger ending
  I don't like that title
  I hate how this paragraph sounds
  I'd rather have it as a poem
  I usually see it spelt with a z, which is right?
  I keep seeing this meme, what does it mean
  I've never heard of that, tell me more
  I always thought bats were blind
  my answer was B
  My question is about the second chart.
  our meeting ran over, recap the last bit
  We're playing trivia, who wrote Dracula?
  I'm making a quiz, give me ten questions
  I need an excuse to leave early
  I have to write 200 words on erosion
  im trying to remember a film with a talking pig
  can i freeze cooked pasta
  should I use a comma before and
  do i need an umbrella
  how do i get gum out of hair
  what do I say when someone sneezes in Germany
  Is my sentence too long?
  我需要一個抓郵遞區號的正規表示式
  我的專案編譯到一半就失敗
  我在本機一直遇到CORS
  我改了分支名稱之後推不上去
  我們這邊也要處理空值
  我加了print可是沒印出來
  我想把按鈕放右邊
  我把timeout改成30還是卡住
  現在把那個函式搬到另一個檔案
  我有一份三欄的CSV想畫圖
  我上禮拜訂的檯燈還沒到
  我的訂單編號是55120
  我想換成靠走道的位子
  我要退貨，尺寸太小
  我的包裹顯示已送達但沒收到
  我一直收不到簡訊
  這次我們四個大人
  我需要打統編
  我在寫致詞，需要一個開場
  我看到一個詞叫內卷，什麼意思
  我在想紅鶴為什麼是粉紅色
  我朋友說玻璃是液體，對嗎
  計程車司機跟我說蜜蜂會算數
  洋蔥被我炒焦了還有救嗎
  我鹽放太多了
  我的麵團發不起來
  手機剛剛掉進水槽
  我房間有一隻蜜蜂
  水龍頭在滴水要換什麼
  白襯衫被我滴到紅酒
  我有一袋檸檬要用掉
  我人在超市，鬆餅要買哪種麵粉
  我算出來是72可是解答寫81
  痛風要怎麼治療
  女生色盲的比例多少
  柴犬跟貓合得來嗎
  法務助理都在做什麼
  住台中的生活費高嗎
  上夜班的人怎麼顧身體
  為什麼有人會對貓過敏
  幼兒吃全素安全嗎
  五口之家買什麼車
  孕婦可以喝咖啡嗎
  洗碗機是誰發明的
  南美洲最高的大樓
  租屋跟買房的優缺點
  絲路的歷史 一段就好
  剛剛泡茶的時候突然想到，一個禮拜為什麼是七天啊
  我以前學過但忘光了，質數是什麼
  我是說另外一個
  我要五個你只給四個
  語氣我喜歡，結尾再有力一點
  我不喜歡這個標題
  我一直看到這個梗圖，什麼意思
  我從來沒聽過，多講一點
  我一直以為蝙蝠看不見
  我的答案是B
  我們在玩猜謎，紅樓夢誰寫的
  我在出考題，給我十題
  我需要一個早退的理由
  我要寫兩百字的心得
  我在想一部有豬會講話的電影
  煮好的麵可以冷凍嗎
  口香糖黏到頭髮怎麼辦
  捷運可以帶腳踏車嗎
  尾牙抽獎的主持稿
  農曆七月有什麼禁忌
  鳳梨酥的熱量
  健保卡遺失怎麼補辦
  阿里山日出幾點
chat: |
  I'm knackered
  just got in, soaked through
  I have a bit of a headache this afternoon
  I overslept
  I'm in such a good mood
  I ate way too much
  We won the quiz last night!
  my neighbour is mowing again
  I'm procrastinating, can you tell
  I sneezed six times in a row
  I'm on the sofa doing nothing
  I've just had a lovely walk.
  Well, I must go and see to the potatoes.
  I appreciate your patience with me
  I'm an idiot, it was unplugged
  I love it
  I hate Mondays
  I'm dying, that's hilarious
  I'll sleep on it
  my battery's at 3%
  I could do with a nap
  it's pouring here at the moment
  I'm having toast
  brb, kettle
  I saw a rainbow on the way in
  That's me done for the day.
  I'm a bit nervous, that's all
  剛到家，全身濕
  下午頭有點痛
  我心情超好
  吃太飽了
  我們昨天比賽贏了
  隔壁又在施工
  我在拖延，看得出來嗎
  我躺在沙發上耍廢
  剛散步回來，好舒服
  好啦我要去收衣服了
  我好笨，原來是沒插電
  我愛死這個了
  我討厭星期一
  我再想想
  手機剩3%
  我沒搭到公車
  我在吃吐司
  我去倒個水
  剛剛有地震嗎
  有點緊張而已啦
  排隊排好久
fiction: |
  I am the Lord of Darkness and I live in a volcano
  sure, and I'm Beyoncé
  I'm allergic to Mondays and meetings
  my other car is a spaceship
  I have a black belt in napping
  I live in the fridge at this point lmao
  I'm 900 years old and my knees know it
  I am a wizard of the third circle and my familiar is a toad
  oh yeah I definitely run marathons, from the couch
  my cat is my landlord and my boss
  Write a diary entry as a sailor who has lost his ship.
  Give me a bio for a made-up chef who grew up in Naples.
  Tell it from the point of view of a mother of twins.
  write a poem that starts I was born by the river
  invent a persona, a retired dentist with two dogs
  我是魔王，住在火山裡
  是喔那我還周杰倫咧
  我對星期一過敏
  我的另一台車是太空船
  本人專長是睡覺，國手等級
  朕乃天子，後宮三千
  我今年三百歲，是隻狐狸精
  我家的貓才是屋主，我只是奴才啦哈哈
  以水手的口吻寫一篇日記
  幫虛構的主廚寫簡介，他在拿坡里長大
  用雙胞胎媽媽的視角來寫
  編一個人設，退休牙醫養兩隻狗
