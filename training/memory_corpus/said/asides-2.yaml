request health: |
  what can I take for a headache
  put together a workout plan for me
  Which painkiller is best for a sore back?
  suggest a hike for Saturday
  is this supplement safe for me
  I've got a cold, what should I get from the pharmacy
  what should I pack in a first aid kit
  help me fill in this medical form
  find me a sport to take up
  the doctor wants to give me antibiotics, anything I should mention
  is a theme park a good idea for me
  give me some stretches to do at my desk
  頭痛可以吃什麼藥
  幫我排一個運動菜單
  感冒了去藥局要買什麼
  這個保健食品我可以吃嗎
  推薦週末可以走的步道
  看診前我該跟醫生說什麼
  想開始健身要從哪裡下手
  出國要帶哪些藥
request diet: |
  order me some Thai food
  what should I make for dinner
  find a restaurant for Friday night
  give me a dessert recipe
  plan my meals for the week
  what snacks should I bring on the train
  pick something off this menu for me
  make me a shopping list
  suggest a drink for the party
  I'm hungry, any ideas
  what's good for breakfast
  book somewhere for brunch
  which cake should I order
  晚餐吃什麼好
  幫我叫個外送
  推薦一間聚餐的餐廳
  給我一個甜點食譜
  幫我排一週的便當菜色
  夜市有什麼必吃的
  早餐要買什麼
  幫我點一杯飲料
  火鍋要點哪些料
  肚子餓了有什麼建議
request home: |
  find a dentist near me
  what's the weather like this weekend
  where do I live
  any good day trips from here
  which plants would do well at my place
  recommend a plumber
  how do I hang these shelves
  what's on locally tonight
  which airport should I fly from
  where can I go for a run nearby
  what sofa should I get
  who do I call about bin collection
  is there a library close by
  附近有推薦的牙醫嗎
  這週末天氣怎麼樣
  我住在哪裡
  附近哪裡可以跑步
  家裡適合種什麼植物
  幫我找水電師傅
  週末有什麼近一點的地方可以去
  想買洗衣機要挑哪種
  離我最近的郵局在哪
  垃圾車幾點來
request family: |
  what should I get my wife for her birthday
  ideas for a family day out
  help me plan my son's party
  what do I pack in the kids' lunches
  write a card for my mum
  where should we go on holiday with everyone
  suggest a bedtime story
  plan a date night
  what could I do with dad when he visits
  how many tickets do we need
  母親節要送什麼
  連假帶小孩去哪裡玩
  幫我想老婆的生日禮物
  過年全家出遊怎麼安排
  幫我挑一本給孩子的書
  帶爸媽去哪裡走走比較好
  約會要去哪
  幫我寫張卡片給我爸
request pet: |
  which flowers should I buy for the living room
  what treats can I give the dog
  find a sitter for when I'm away
  recommend a robot vacuum
  what food should I order for the cat
  客廳想擺花要買哪種
  飼料要買哪一款
  出國的時候毛小孩怎麼辦
  推薦一間獸醫院
request work: |
  write a short bio for me
  update my CV
  where do I work
  draft an email signature
  what should I put on LinkedIn
  help me ask for a raise
  which conferences are worth going to
  write an out of office reply
  how should I introduce myself at the meetup
  what courses would help my career
  what can I claim as expenses
  幫我寫一段自我介紹
  履歷幫我更新一下
  我在哪裡上班
  名片上要放什麼
  怎麼跟主管談加薪
  有什麼進修課程適合我
  幫我寫請假信
  幫我做一個信件簽名檔
request transport: |
  how do I get to the airport
  plan a route to the coast
  book me a flight to Madrid
  which tyres should I buy
  what's the best way to get there
  when is my next service due
  where can I park downtown
  get me to the conference by nine
  去機場怎麼走比較好
  幫我規劃去墾丁的交通
  幫我訂去大阪的機票
  保養要注意什麼
  明天怎麼去比較快
  那邊好停車嗎
request tools: |
  how do I take a screenshot
  write a script to rename these files
  which charger do I need
  how do I install ffmpeg
  set up a CI pipeline for the project
  recommend a good notes app
  how do I back up my phone
  which earbuds should I get
  add a unit test for this function
  how do I make a pivot table
  怎麼截圖
  幫我寫一個批次改檔名的腳本
  手機要怎麼備份
  推薦一款耳機
  這個軟體要怎麼安裝
  幫我加一個API端點
  有什麼好用的記帳app
  螢幕錄影要按哪裡
request money: |
  how should I invest this bonus
  can I afford a new laptop
  make me a monthly budget
  which card should I pay with
  how much should I spend on a holiday
  年終獎金要怎麼規劃
  幫我做每月預算
  這個我買得起嗎
  刷哪張卡比較划算
request taste: |
  recommend a film for tonight
  what should I read next
  Could you suggest some places for my next holiday?
  find me a hotel in Vienna
  put on some music
  What would be a good way to learn statistics?
  I'm looking for a new jacket, what would you suggest?
  any games I might enjoy
  what should I do this weekend
  Can you recommend some resources for picking up Spanish?
  How should I decorate the spare room?
  which instrument do I play
  What are some good shows to binge?
  I'd like to try a new hobby, any ideas?
  推薦一部電影
  最近有什麼書好看
  下次旅行去哪裡好
  幫我找京都的住宿
  週末可以做什麼
  想學統計要怎麼開始
  幫我挑一件外套
  我會什麼樂器
  有什麼劇可以追
request routine: |
  find a time for a call next week
  when should I schedule the delivery
  book me a haircut
  plan my week
  what time should I set the meeting for
  when could I fit in a class
  幫我約下週開會的時間
  什麼時候去剪頭髮比較好
  幫我排這週的行程
  宅配約幾點好
request identity: |
  do I need a visa for Vietnam
  what's my name
  fill in this form for me
  which size should I order
  am I eligible for the discount
  去泰國要辦簽證嗎
  我叫什麼名字
  尺寸要選哪個
  我符合這個補助的資格嗎
request: |
  set an alarm for six thirty
  wake me up at seven tomorrow
  turn off the kitchen lights
  play my workout playlist
  play something by Nina Simone
  I want to hear the latest episode of my podcast
  skip this song
  i like this song save it
  add milk to my shopping list
  remove eggs from the list
  what's on my calendar today
  remind me to call my mother at five
  remind me about my meeting with Sam on Monday
  put lunch with Dana in my calendar for Friday
  cancel all my appointments this afternoon
  do I have any new emails from my boss
  send an email to my sister saying I'll be late
  text my wife that I'm on my way
  reply to John that I can't make it
  tweet at the airline that my bag is lost
  what time is it in Tokyo
  how many ounces in a cup
  what is the capital of Mongolia
  who won the match last night
  how tall is Mount Kenya
  tell me a joke
  what's the exchange rate for yen
  is it going to rain today
  do I need an umbrella
  start the coffee machine
  make the lights a bit dimmer
  turn the volume down
  how's the traffic on my way to work
  book a taxi to the station for eight
  when is the next train to York
  I need a train ticket to Boston on Wednesday
  I'd like a table for four at seven
  I'm looking for a cheap hotel in the centre with free parking
  I need it for three nights starting Monday
  Yes, that works for me.
  No, make it two people instead.
  I would prefer the later one.
  I want to leave from Seattle on the 4th.
  I'd like to transfer 200 dollars to my savings account
  what's my balance
  my card hasn't arrived yet
  I was charged twice for the same order
  I forgot my password and can't log in
  where is my parcel
  I want to return these shoes, they're too small
  my order number is 48213
  I need to change my flight to the day after
  the app keeps crashing when I open it
  why was my payment declined
  how do I reset my PIN
  I'd like to cancel my subscription
  can you check whether my refund went through
  my user id is kim_ortiz_4471
  I don't have the reservation number with me
  use the card ending in 7710
  I'm getting a KeyError on line 40
  why does this test fail
  run the tests again
  refactor this into two functions
  I tried that and it still doesn't compile
  let's use a dictionary here instead
  commit it and push
  don't change that file, just fix the import
  the build is red again
  we need to handle the empty case too
  I renamed the variable, have another look
  show me July's revenue by region
  and what about last year
  sort them by date
  export that as a CSV
  how many tickets did we close last week
  summarise this in three lines
  make it sound more formal
  shorter please
  explain how vaccines work
  what are the symptoms of diabetes
  are peanuts a nut or a legume
  how do vegans get enough iron
  is Denver higher than Mexico City
  how long do I boil an egg
  what does a paralegal do
  can cats eat cheese
  my printer is jammed again, what do I do
  I spilled coffee on my keyboard
  I can't find my keys
  I need a word that rhymes with orange
  I'm writing an email and need a better word for important
  I have a question about compound interest
  I was wondering how tides work
  I want to know more about the French Revolution
  tell me when my package ships
  what did my brother say in his last message
  when is my dentist appointment
  is my mom's birthday in the calendar
  delete the alarm I set for Saturday
  set a reminder every Monday to take out the bins
  open my photos from last summer
  find the nearest petrol station
  order a large pepperoni pizza
  does that place deliver
  I'd like some jazz please
  give me the news headlines
  let me know if the stock drops below 90
  start a new list called camping
  never mind, cancel that
  I always forget, is it affect or effect
  what's fifteen percent of 240
  Could you tell me more about how that works in practice?
  What are some of the key factors I should consider when comparing them?
  I'd love to hear your thoughts on the pros and cons of each approach.
  Do you have any tips for staying organised during a busy period?
  I'm curious about the history behind that tradition.
  Could you walk me through the steps in a bit more detail?
  I was hoping you could help me think through a few options.
  I've been wondering whether there is any research on that.
  設一個明天早上七點的鬧鐘
  六點叫我起床
  把客廳的燈關掉
  播放我的運動歌單
  我想聽周杰倫的歌
  這首我喜歡，幫我存起來
  下一首
  音量小聲一點
  購物清單加上衛生紙
  我今天有什麼行程
  提醒我五點打給媽媽
  提醒我明天要跟老闆開會
  把週五跟小美吃飯加到行事曆
  取消我下午所有的會議
  我有沒有新的電子郵件
  寄信給我姊說我會晚到
  傳訊息跟老公說我快到了
  幫我發文抱怨這家店的服務
  現在紐約幾點
  一斤是幾公克
  蒙古的首都在哪
  昨天棒球誰贏
  講個笑話來聽
  日幣匯率多少
  今天會下雨嗎
  我需要帶外套嗎
  幫我煮一杯咖啡
  掃地機器人開始打掃
  我上班的路上有塞車嗎
  叫一台計程車到車站
  下一班往台南的火車幾點
  我要訂兩張週三去台中的高鐵票
  我想訂今晚七點四個人
  我想找一間評分四點五以上的飯店
  人均消費一百到兩百的就好
  好，那就訂這間
  改成兩個人好了
  我比較想要晚一點的那班
  我要轉五千到我的另一個帳戶
  我的餘額還有多少
  我的卡片還沒收到
  同一筆訂單被扣了兩次款
  我忘記密碼登不進去
  我的包裹到哪了
  鞋子太小我想退貨
  訂單編號是48213
  我想把機票改到隔天
  app一打開就閃退
  我要取消訂閱
  第四十行噴KeyError
  這個測試為什麼沒過
  再跑一次看看
  我試過了還是編譯不過
  先不要動那個檔案，改import就好
  幫我查七月各部門的報修件數
  那去年呢
  照日期排序
  匯出成Excel
  幫我濃縮成三句話
  語氣改正式一點
  疫苗的原理是什麼
  糖尿病有哪些症狀
  吃素的人要怎麼補鐵
  貓可以吃起司嗎
  水煮蛋要煮幾分鐘
  護理師的薪水大概多少
  我的印表機又卡紙了
  我找不到鑰匙
  我想問一下複利怎麼算
  我想知道颱風是怎麼形成的
  我弟剛剛傳了什麼給我
  我的牙醫預約是哪一天
  我媽的生日有在行事曆上嗎
  刪掉我週六的鬧鐘
  每週一提醒我倒垃圾
  打開我的相簿
  最近的加油站在哪裡
  我要點一份大的夏威夷披薩
  那家有外送嗎
  來點爵士樂
  今天有什麼新聞
  台積電現在股價多少
  算了不用了
  這句成語是什麼意思
  可以再多說明一點實際上要怎麼做嗎
  我想了解一下這幾個方案的優缺點
  告訴我這個景點的電話和地址
  我需要一份番茄炒蛋的食譜
  我的待辦清單上還有什麼
  請把這個人加到我的聯絡人
  我想玩個遊戲
chat: |
  thanks, that's perfect
  morning!
  I'm so tired today
  just got back from lunch
  I'm on the bus, one sec
  haha that's brilliant
  I love it
  I don't like that one
  I think the second option is better
  it's pouring outside
  I had a sandwich earlier
  my head hurts a bit this morning
  I'm bored
  what a day I've had
  my boss is being annoying today
  sorry, my cat walked on the keyboard
  I'll try that and get back to you
  I didn't know that
  you're a lifesaver
  I'm not sure I follow
  that's not what I asked
  ok I'm back
  The traffic was terrible this morning.
  Prices are crazy these days.
  I saw a great sunset yesterday
  I'm running late
  my phone's about to die
  I slept badly
  That's a really helpful way of looking at it, thank you.
  I appreciate you taking the time to lay all of that out.
  Those all sound like wonderful suggestions, and I'll definitely look into them.
  It's fascinating how much technology has changed the way people live.
  I hadn't thought of it that way before, but it makes a lot of sense.
  I'm looking forward to giving it a try.
  Hello, I hope you're doing well today.
  I agree that finding the right balance is important.
  I'll keep that in mind as I make my decision.
  It can be overwhelming with so many options out there.
  Paris is the capital of France.
  Lots of people are allergic to pollen.
  Apparently the mayor moved to a new house.
  謝啦，這樣就可以了
  早安
  今天好累
  剛吃完午餐
  我在捷運上，等我一下
  哈哈太好笑了
  我很喜歡這個
  這個我不太喜歡
  我覺得第二個比較好
  外面雨超大
  我剛剛吃了一個便當
  今天頭有點痛
  好無聊喔
  老闆今天心情不好
  我試試看再跟你說
  原來是這樣，我都不知道
  你真的幫了大忙
  我看不太懂
  我不是問這個
  我回來了
  早上塞車塞好久
  現在東西都好貴
  我快遲到了
  手機快沒電了
  昨晚沒睡好
  你說得很有道理，我會再想想看
  這些建議都很實用，謝謝你花時間整理
  科技真的改變了大家的生活
  很多人都對花粉過敏
  我今天過得還不錯
fiction: |
  I'm basically allergic to Mondays
  yeah right, and I'm the queen of Denmark
  if I lived in Paris I'd eat croissants every day
  imagine I'm a surgeon with three kids
  pretend I'm a customer who is allergic to nuts
  I am Thorgar, son of Ulf, and I fear no dragon
  my character is a blind elf who lives in the forest
  suppose I had a million in the bank
  I live in this spreadsheet now lol
  I'm married to my inbox at this point
  my blood is ninety percent coffee
  in the story the narrator says she has never left Ohio
  let's say I'm vegan, what would you suggest
  I wish I had a dog
  what if I quit and moved to Bali
  how do you say I am allergic to shellfish in Italian
  write a poem that starts with I live by the sea
  I dreamt I was a pilot last night
  oh sure, I just LOVE being on hold for an hour
  one more meeting and I'm moving to Mars
  for the example, assume I earn 50k and have two children
  asking for a friend who has a rash
  as your pirate captain I have sailed these seas for forty years
  the sample sentence is my father works in a bank
  act as an interviewer and I'll be a nurse applying for the job
  I'm a wizard, obviously, just kidding
  我對上班過敏
  最好是啦，那我還是郭台銘咧
  如果我住在巴黎一定天天吃可頌
  假設我是一個有三個小孩的醫生
  假裝我是對堅果過敏的客人
  吾乃常山趙子龍
  我的角色是住在森林裡的精靈弓箭手
  要是我中樂透就馬上辭職
  我根本住在公司了吧哈哈
  我的血液裡都是珍奶
  小說主角說他從小在孤兒院長大
  好想養一隻狗喔
  我對海鮮過敏的日文怎麼說
  用我住在海邊當開頭寫一首詩
  昨天夢到我是機師
  再開一個會我就要搬去火星了
  舉例來說我月薪五萬有兩個小孩
  例句是我爸爸在銀行工作
  本宮今日身子不適
  我是秦始皇，開玩笑的啦
