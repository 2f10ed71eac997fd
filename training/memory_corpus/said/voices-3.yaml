order: |
  Would you mind using plain words with me, jargon goes straight over my head.
  just give me the command, i dont need the lecture
  I like answers short, two or three lines at most.
  Could you put the conclusion first? I read on my phone and rarely scroll.
  pls no markdown, my client shows the asterisks
  I'd be grateful if you would address me as Dr Okonjo.
  be blunt with me, i can take it
  Tables work better for me than paragraphs.
  Go one step at a time and wait for me, otherwise I get lost.
  I prefer examples to definitions, in general.
  American spelling for me, I'm writing for a US audience all the time
  drop the disclaimers, i know youre not a doctor
  Give me recipes in grams, I don't own cups.
  Correct my mistakes when I write, I am trying to improve.
  dates as day/month for me
  My eyes aren't good so keep replies brief.
  Ask before you assume, I'd rather answer a question than redo things.
  type hints on any python you give me
  給指令就好，我不需要說明
  我喜歡簡短的回答，兩三行就夠
  結論先講，我都用手機看，懶得往下滑
  拜託不要用markdown 我這邊會變成一堆星號
  講話直接一點沒關係，我不玻璃心
  我比較習慣看表格
  一次講一個步驟，不然我會跟不上
  我看例子比看定義快
  免責聲明就免了，我知道你不是醫生
  食譜請用公克，我家沒有量杯
  我寫錯的地方請順便糾正，我在練習
  眼睛不好，回覆請精簡
  跟我說話不用那麼客氣
  請都用中文回我，外文我不會
  坪數我比較有概念，不要跟我講平方公尺
lasting health: |
  on methotrexate, can i have the flu jab
  taking sertraline, is st johns wort ok
  Because of the blood thinners I bruise if you look at me, is that normal?
  deaf in one ear, which earbuds do mono
  celiac + t1d, yes both, lucky me
  dyspraxic, so knots are a nightmare
  I do go on, I know, but what with the angina and the tablets for it I never know what I'm allowed, is liquorice all right?
  We were at my niece's wedding and I had to sit out the dancing on account of my bad ankle, which has never healed right, and it made me think I should look into insoles.
  Not to overshare but I have endometriosis and some weeks are a write-off, how do I tell my manager?
  bipolar, stable, but sleep matters a lot
  Strong sun brings my lupus on.
  i get vertigo on ladders
  cant tell red from green, which wire is which
  hernia op left me unable to lift much
  energy drinks give me palpitations so those are out
  Being prone to kidney stones, should I skip the rhubarb?
  I've been in recovery for six years and pubs are still hard.
  因為長期吃類固醇，臉一直腫，有辦法消嗎
  有在吃甲狀腺的藥，早餐要隔多久
  固定看身心科拿藥，保險會被拒保嗎
  本人扁平足 跑鞋怎麼選
  本人有心律不整 可以潛水嗎
  紅綠不太會分 這兩條線哪條是火線
  喝茶會胃痛，還有什麼能提神
  吃到味精就頭痛 外食怎麼點
  一吹冷氣就偏頭痛，從年輕就這樣
  唉，說到這個，我自從開過白內障以後晚上就不太敢出門，對向的燈好刺眼，有那種眼鏡嗎
  上禮拜去喝喜酒大家都在敬酒，我因為肝不好只能喝果汁，想問一下芭樂汁糖分高不高
  不好意思問個私人的，我有子宮內膜異位，每個月都有幾天不能上班，假要怎麼請
  腰開過刀 不能搬重的
  乾眼症 隱形眼鏡戴不住
  尿酸高 火鍋湯能喝嗎
  媽媽手 抱小孩有什麼姿勢
  有妥瑞 面試要先說嗎
  暈針 抽血有什麼辦法
  眩暈是老毛病了
  對盤尼西林以外的消炎藥也過敏
  青春痘在吃A酸 可以雷射嗎
lasting diet: |
  coriander tastes like soap to me, swap?
  no pig products, whats in marshmallows
  Not a sip of wine has passed my lips in nine years, so what goes with fish?
  cant do onions. substitute?
  hate raisins with a passion
  I leave the drinking to others, never got a taste for it.
  nightshades wreck me
  Blue cheese is my idea of punishment.
  不吃蔥 蔥油餅以外還有啥
  不碰豬 水餃有別的餡嗎
  怕腥 魚都不太吃
  超討厭紅蘿蔔 咖哩可以換什麼
  戒糖中 已經兩年
  早齋 十一點前不吃葷
  家裡務農所以不吃牛
  芋頭放火鍋我不能接受
lasting pet: |
  Pickle got into the bin again, typical labrador. locks?
  dog threw up on the rug. again. enzyme cleaner?
  The cats have shredded another sofa, is there a fabric they hate?
  Nugget, my hamster, keeps escaping
  litter box smell is taking over the flat
  Walking the two huskies takes up my whole morning.
  our budgie hates the hoover
  vet says my guinea pigs need more hay
  家裡三隻貓一直吵架 怎麼辦
  家裡那隻臘腸又把拖鞋咬爛了
  貓砂味道好重 有推薦的嗎 家裡兩盆
  毛孩很怕鞭炮 過年怎麼辦
  每天遛兩隻哈士奇就飽了
  我家黃金一直舔腳
  天竺鼠不吃草怎麼辦 養三年了
  家裡的博美很愛叫 鄰居抗議
  烏龜養了二十年 最近不吃東西
  浪浪帶回家半年了 還是不給摸
lasting work: |
  My thesis is about soil microbes in vineyards, how long should the abstract be?
  Our lab works on battery recycling.
  My supervisor insists on APA for everything.
  The journal I edit is quarterly.
  My work permit is sponsored, so I can't take side jobs.
  our app is for farmers in Kenya, mostly on 2G
  I maintain an open source PDF library.
  The team is five people across three time zones.
  Company policy bans any cloud AI on customer data.
  I'm on the payments team, can you review this retry logic?
  We bill in Swiss francs and report under IFRS.
  I'm on call one week in four.
  研究主題是葡萄園的土壤微生物，摘要要多長
  我們實驗室做電池回收
  老闆規定參考文獻都要APA
  碩論做的是移工的勞動權益
  我們的app是給農民用的
  公司規定客戶資料不能上雲
  我在金流組，幫我看這段重試邏輯
  每四週要on call一次
  系上規定畢業前要發一篇期刊
  主修會計 輔系法律
  我們店主要做外帶，沒有內用
  班上二十八個學生，我是導師
  部門只有我一個人管採購
  補教業 晚上跟假日才上班
lasting tools: |
  our cluster only has V100s, will bf16 work
  We're pinned to Java 11 until the vendor moves.
  all our infra is on DigitalOcean
  my machine has 8 gigs of ram total so no docker
  Everything at work goes through Outlook.
  We write our docs in AsciiDoc.
  android household
  my camera is a Sony a6400
  我們機房只有兩張V100，能跑bf16嗎
  專案卡在Java 8升不上去
  主機都放在Linode
  電腦只有8G 跑不動docker
  公司信箱是Outlook
  文件規定要用ODF格式
  全家都蘋果
  手機是小米 怎麼關廣告
  用的是OPPO 相簿在哪
  統計只會SPSS
lasting home: |
  Dorm has a curfew at eleven.
  the building cuts the heating at night
  No signal in our valley, only landline.
  The council only collects bins fortnightly round our way.
  宿舍十一點門禁
  學校宿舍不能用電磁爐
  我們大樓晚上十點後不能洗衣服
  家裡收訊很差，只有陽台有訊號
  我們南投這邊常常停水
  住頂加 夏天像烤箱
lasting identity: |
  lefty. which pen wont smudge
  five foot nothing, cant reach anything
  non swimmer here
  im a twin
  first gen student, nobody at home knows how this works
  Welsh is what we speak at home.
  左撇子 鋼筆會糊掉
  身高150 什麼都搆不到
  路痴 完全沒方向感
  香港人 在台灣讀書
  家裡都講客語
lasting taste: |
  I find that I retain very little from videos, so I avoid video courses.
  I have no interest in superhero films whatsoever.
  When I travel I insist on staying somewhere walkable.
  I am not fond of electronic music; acoustic instruments move me far more.
  Synthetic fabrics feel awful to me and I only buy cotton or linen.
  I've always been drawn to non-fiction over novels.
  High-intensity workouts have never suited me, I like something slow.
  Buffets put me off, I would much rather order from a menu.
  I make a point of supporting local brands.
  Games with microtransactions are an instant no.
  Cruises hold no appeal for me.
  I get little out of studying in groups.
  Loud restaurants spoil a meal for me.
  I value durability over looks in anything I buy.
  Celebrity gossip bores me.
  I'm wary of gadgets that need an account to work.
  Cats have always appealed to me more than dogs.
  SUVs aren't my style, I like small cars.
  看影片學不起來，我都看書
  對超級英雄片完全沒興趣
  旅行一定要住走路方便的地方
  電子音樂我聽不下去
  衣服只買棉或麻的
  吃到飽餐廳我不愛
  要課金的遊戲一律跳過
  買東西我重耐用不重外型
  太吵的餐廳我待不住
changed tools: |
  went over to the dark side, got a galaxy
  the Dell's retired, typing this on a Framework
  We're off Slack, the company bought Teams.
  bye bye Photoshop, Affinity does me fine
  叛逃到安卓了 備忘錄怎麼搬
  入坑Mac了 快捷鍵好不習慣
  投奔Pixel了 照片怎麼轉
  舊電腦退役，組了一台新的
  公司從Slack換到Teams了
  改用Affinity了，Adobe太貴
changed work: |
  Survived my first month at Delmar Foods! How do I ask about holidays?
  last day at the clinic was friday
  Just signed with a school in Leith, starting as deputy head.
  Onboarding at Vantage is a mess, I've been here a week.
  到宏遠上班滿一個月了，特休怎麼算
  診所那邊做到上週五
  剛到職，新東家是做醫材的
  自己出來開業了
changed transport: |
  The estate went to the scrapyard and we've a Dacia on the drive.
  part exchanged the Polo for a hybrid
  Handed my licence back, my eyes aren't up to it.
  老車報廢，換了一台CRV
  機車過戶給弟弟了，我改騎電輔車
changed home: |
  Settled in nicely in Truro, thanks for asking.
  leeds as of last month. best way to meet people?
  落腳花蓮半年了
  搬來高雄了 哪裡辦停車證
request: |
  my script crashes with a TypeError
  my query returns duplicates, why
  my loop never ends
  my page is blank after deploy
  my import fails on line 3
  my chart has no legend
  my pivot table won't refresh
  my document lost its formatting
  my download keeps stalling
  I have an array of objects and need to sort by date
  I have two columns and want the difference
  I want this to read more casually
  I mix up lie and lay, which is it here?
  I can never spell necessary
  I read that sharks are older than trees
  A colleague asked me what an ETF is and I had no clue
  What should a person with diabetes order at a diner?
  What can someone who is lactose intolerant use in coffee?
  what gift suits a person who likes gardening
  Our call dropped, are you still there?
  I only have five minutes, keep it quick
  oops I meant Celsius
  The function should return an empty list there.
  make sure it never divides by zero
  It always prints None at the end.
  Don't change the other tests.
  Write a cover letter for a junior accountant with two years of experience.
  Describe a typical day for a 40-year-old farmer.
  我的腳本出現TypeError
  我的查詢結果有重複
  我的迴圈停不下來
  我的樞紐分析表不會更新
  我有兩欄想算差額
  我每次都忘記這個字怎麼寫
  我老是搞混這兩個公式
  我看到文章說鯊魚比樹還古老
  糖尿病的人去麵店可以點什麼
  喜歡園藝的人適合送什麼
  剛剛斷線了，你還在嗎
  我只有五分鐘，講快點
  我要把這欄轉成百分比
  我想學一句法文的問候
  我算了三次都不一樣
  台中到台南開車多久
  這裡應該回傳空陣列
  其他測試不要動
  幫一個兩年經驗的會計寫求職信
  描述四十歲農夫的一天
chat: |
  back again, sorry, doorbell
  I had soup earlier and it was lovely
  晚餐吃了水餃
  早上喝了一杯豆漿
fiction: |
  I'm the King of Spain and I have a pet unicorn hahaha
  I am Batman lol
  im secretly a lizard person, dont tell anyone
  I'm the president of Mars, obviously
  I own forty castles and a moon lmao
  I'm a time traveller from 3021 haha
  my dad is Zeus and I live on Olympus
  I'm a vampire so mornings are out 😂
  I have nine wives and a pet kraken
  I was raised by wolves, clearly
  我是蝙蝠俠啦笑死
  其實我是蜥蜴人，不要說出去
  我是火星總統
  我有四十座城堡跟一顆月亮XD
  我是從三千年穿越來的哈哈
  我爸是宙斯
  我是吸血鬼所以早上不行😂
  本宮是武則天轉世
  我是被狼養大的啦
