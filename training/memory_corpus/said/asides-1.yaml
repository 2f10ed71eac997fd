lasting health: |
  can you keep the exercises low impact, my knees haven't been right since the surgery
  I take warfarin so I have to be careful what I mix it with
  Is there a version without stairs? I use a walker.
  ugh the asthma always gets worse around cats
  being type 1 I have to count carbs for everything anyway
  Skip the ibuprofen suggestion, it gave me an ulcer a few years back.
  my cardiologist has me on beta blockers, does that matter here
  Penicillin brings me out in hives.
  I can't tell red from green so that chart is useless to me
  bigger font please, macular degeneration
  I'm deaf in one ear so phone calls are a pain, is there an email address
  With my epilepsy anything with strobe lighting is out.
  got a pacemaker, will the scanner be a problem
  I get migraines from strong scents so unscented only
  I'm dyslexic, walls of text really don't work for me
  ever since I slipped a disc I can't lift more than about five kilos
  I'm 22 weeks pregnant if that changes anything
  my ADHD brain needs this broken into tiny steps
  I carry an epipen for wasp stings
  boats are a no, I get violently seasick
  Latex gloves give me a rash, what else could I use
  the CPAP has to come with me whenever I travel
  I've been on sertraline for about three years
  I do dialysis three mornings a week so those are blocked
  arthritis in both hands, jar lids are my nemesis
  honestly my blood pressure is high enough already, the doctor keeps telling me to cut the salt
  I have a bad shoulder from rugby so nothing overhead
  I burn in ten minutes, had a melanoma taken off in 2019
  codeine makes me throw up, learned that the hard way
  tight spaces give me panic attacks so not the cave tour
  my eczema flares with wool
  I only have the one kidney, so I'm wary of protein supplements.
  needs step-free access, I'm in a wheelchair
  As someone with chronic fatigue I can manage one outing a day at most.
  hay fever wipes me out every spring
  我有氣喘，不要推薦太激烈的運動
  膝蓋開過刀，爬山那個行程先拿掉
  因為在吃抗凝血劑，醫生叫我不能亂補
  字可以大一點嗎，我老花很嚴重
  我對盤尼西林過敏，上次打完整個人腫起來
  洗腎的關係一三五早上都不行
  本身有糖尿病，這個份量會不會太多
  椎間盤突出好幾年了，不能久坐
  紅綠我分不太出來，圖表換個顏色好嗎
  懷孕五個月了，這樣還能泡溫泉嗎
  我有痛風啦，海鮮跟啤酒都不敢碰
  一坐船就吐，離島就算了
  左耳聽不太到，電話講不清楚，用文字的比較好
  甲狀腺低下每天早上要空腹吃藥
  我心臟裝過支架，這種強度可以嗎
  胃食道逆流老毛病了，咖啡喝了就火燒心
  有蠶豆症所以樟腦丸那些都不能用
  聞到香水就偏頭痛，要無香的
  我坐輪椅，要確定有電梯
  長期失眠都靠安眠藥才睡得著
  塵蟎過敏超嚴重，地毯不考慮
  血壓一直偏高，醫生叫我少鹽
  之前車禍手腕打過鋼釘，撐地的動作做不了
  我有懼高症，吊橋跟纜車都不行
  異位性皮膚炎，羊毛的穿了會癢
  B肝帶原每半年要追蹤一次
  吃阿斯匹靈會起疹子，有別的選擇嗎
  我有恐慌症，人太多的地方待不住
lasting diet: |
  leave out the sesame, it nearly killed me once
  we keep kosher at home so no mixing the cheese in
  Could you swap the cream for something else, dairy wrecks my stomach.
  coeliac here, so the soy sauce has to be tamari
  I haven't eaten meat since I was fifteen
  nothing with booze in it, I'm four years sober
  halal only please, that's how we eat
  cilantro tastes like soap to me
  I can't handle spice at all, even black pepper is pushing it
  been vegan for ages and I'm so bored of chickpeas
  no mushrooms, I pick them out of everything
  Strawberries make my lips swell up so maybe a different topping.
  i do fish but not meat
  I don't touch caffeine, it gives me palpitations
  that recipe has eggs and I'm allergic
  Onions and garlic set off my IBS, anything low FODMAP?
  I've been doing keto for two years so the rice is out
  last time I had crab I ended up in A&E
  tree nuts are a hard no for me
  We don't eat pork in this house.
  my go-to order is an oat flat white, no sugar
  I fast until noon every day so skip breakfast
  can't stand olives, never could
  花生不行喔，我吃了會喘不過氣
  我吃全素，蛋奶五辛都不碰
  家裡務農所以從小不吃牛
  喝牛奶會拉肚子，換成豆漿可以嗎
  香菜拜託不要，我真的怕那個味道
  我一點辣都不能吃
  蝦子一碰就全身癢，菜單幫我改一下
  初一十五我都吃素
  我是穆斯林，要找清真的
  滴酒不沾，喝一口就起酒疹
  麩質不耐，麵包麵條都得避開
  芒果我會過敏，甜點換一個
  飲料我一向無糖去冰
  下午喝咖啡晚上就睡不著，所以我都不喝
  生的東西我不敢吃，生魚片那家就不用了
  我們全家都不吃羊肉
  上次吃到螃蟹直接送急診，海鮮餐廳先跳過
  長期在控制澱粉，飯麵都不太吃
  內臟類我從來不吃
lasting home: |
  we're up in Duluth so the growing season is tiny
  my flat is a fourth floor walk-up, would they carry it up
  It's a rental so I can't drill into the walls.
  here in Lisbon where I live nobody has central heating
  I only have a microwave and a kettle in my room
  our house is on a septic tank, is that cleaner safe
  living in a 28 square metre studio, storage is everything
  the balcony faces north and gets hardly any sun
  What's a decent bakery near Kreuzberg, that's my neighbourhood.
  we're an hour from the nearest supermarket out here
  I share with three housemates so the kitchen is never free
  I'm based in Nairobi
  no oven at our place, just two induction rings
  the walls in my building are paper thin and the neighbour complains about everything
  we bought a 1920s bungalow with the original wiring
  I live alone so a recipe for six is no use
  been in Calgary eleven years and I still can't deal with the winters
  Send it to my place, 14 Alder Row, Bristol.
  our garden is solid clay and floods every winter
  I live on a narrowboat, so power is limited
  我住新竹，附近有推薦的嗎
  租的套房不能開伙，只有一個電鍋
  我們家在五樓沒電梯，太重的搬不上去
  住汐止真的很潮濕，衣服都曬不乾
  房東不給釘牆壁，有免打孔的嗎
  我一個人住，份量不用太多
  家裡陽台朝北幾乎曬不到太陽
  我人長住在溫哥華，台灣的門號收不到簡訊
  我家在花蓮鄉下，外送都叫不到
  四十年的老公寓，電線不太能負荷
  跟公婆一起住，廚房不太方便用
  我們社區晚上十點後不能有聲音
  家裡才十二坪，放不下大沙發
  從我家板橋這邊過去要多久
  寄到我家，台南市東區崇學路那邊
  住宿舍沒有冰箱
  我們家沒有烤箱，只有氣炸鍋
lasting family: |
  my daughter's six and obsessed with dinosaurs, so something along those lines
  Mum has dementia and lives with us, I can't leave her overnight.
  it's for my wife Anneke, she hates surprises
  the twins are only two so nothing with small parts
  my son Theo can't have gluten
  He's autistic and loud places overwhelm him.
  I'm a single dad so evenings are basically impossible
  my husband is deployed until next autumn
  Our anniversary is the ninth of May and I forget it every year.
  my brother Kofi is the one who handles dad's finances
  with three teenagers the fridge is always empty
  my partner works nights so the house has to be quiet till two
  grandma only reads Polish, so the card should be in that
  I look after my sister's boy every weekend
  my ex has the kids on alternate weeks
  She's allergic to kiwi, the school has her inhaler.
  Dad's 84 and can't manage stairs any more
  we don't have children and aren't planning to
  my best friend Ravi is vegetarian and he comes to everything
  since my wife passed I cook for one
  my in-laws are in Cork and we go every Christmas
  my youngest is terrified of dogs
  my girlfriend's birthday is on 2 November, she's into pottery
  我女兒今年小二，最迷恐龍
  我媽有失智，不能放她一個人在家
  老婆對海鮮過敏，餐廳要注意一下
  家裡有兩個還在包尿布的，行程不能太趕
  我兒子小宇有過動，坐不住
  我是單親媽媽，晚上走不開
  先生長期在越南工作，兩個月才回來一次
  阿嬤只聽得懂台語
  我爸八十幾了，走不了太遠
  結婚紀念日是十月十二號，每年都差點忘記
  她對雞蛋過敏，學校午餐都要另外帶
  我弟在澳洲念書，時差兩小時
  女朋友吃素，所以約會都要找有素食的
  婆婆有糖尿病，太甜的不能送
  我們沒有小孩也不打算生
  雙胞胎才三歲，小零件的玩具不行
  每個週末都要回彰化照顧我爸
  我太太叫雅婷，是國小老師
  他今年要考會考，數學特別弱
lasting pet: |
  is that plant safe, my cat chews everything
  we've got a greyhound called Biscuit who can't be left more than four hours
  has to be pet friendly, the dog comes everywhere with us
  my rabbit has free run of the flat so cables are a problem
  Miso, our cat, is on a kidney diet.
  I keep a parrot so no teflon pans
  two huskies means I vacuum daily
  my old lab is blind and can't do stairs
  we have six hens out the back
  chicken gives my dog the runs so not that kibble
  家裡有養貓，百合不能放
  我家柴犬叫麻糬，很怕打雷
  要能帶狗的，我們家那隻黃金不能自己在家
  養了兩隻兔子，電線都會被咬
  我的貓十五歲了有腎臟病，只能吃處方飼料
  家裡有鸚鵡所以不能點精油
  我家狗對雞肉過敏
  我有一缸海水魚，出遠門很麻煩
lasting work: |
  I teach year four so it needs to make sense to nine-year-olds
  as a paramedic I'm on my feet twelve hours at a time
  I run a two-person bookkeeping practice
  we're a dental clinic so patient data can't leave the country
  I'm doing a PhD in soil chemistry, you can get technical
  my manager Dolores wants everything as one page
  freelance illustrator, so income is all over the place
  I've been at Halvorsen Marine for nine years, in procurement
  I drive a lorry for a living and I'm away most of the week
  our shop sells second-hand vinyl, mostly online
  I'm retired, so weekdays are fine
  fully remote, my team's all in Singapore
  I lead the payments team, six engineers
  I'm a second-year law student
  That's for my bakery, we do about 300 loaves a day.
  our fiscal year ends in June, which always confuses the auditors
  I'm not a programmer, I'm in HR, so go slowly
  my clients are mostly elderly homeowners
  I'm studying for the CPA on top of my day job
  after twenty years as a chef I know how to make a roux thanks
  我是護理師，要輪三班
  我在竹科當製程工程師，常常要on call
  自己開早餐店，凌晨三點就要起來
  我教國中理化，例子要學生聽得懂
  接案的設計師，收入不太固定
  我們公司做螺絲外銷，客戶大多在德國
  我已經退休了，平日都有空
  目前念碩二，做的是影像辨識
  主管是日本人，報告都要附日文摘要
  我在會計事務所上班，報稅季都沒辦法請假
  我不是工程師啦，我做行銷的，講簡單一點
  跑業務的，整天都在開車
  我帶一個八人的客服團隊
  在準備高普考，已經考第二年了
  我們診所的病歷不能傳到國外
  我在蝦皮賣手工皂
  當了二十年廚師，這個不用解釋
lasting transport: |
  I don't have a licence so it has to be reachable by train
  will it fit in a Honda Jazz, that's what I drive
  I cycle everywhere, never owned a car
  ours is electric so I need chargers along the route
  I won't fly, haven't been on a plane since 2009
  I take the 7:12 ferry to work every day
  my Subaru has 190k on it and burns oil
  always aisle for me, I'm six foot five
  I've got gold status with Finnair so I stick with them
  can't drive after dark because of my eyes
  我沒有駕照，要大眾運輸到得了的
  平常都騎Gogoro上班
  我開的是十年的Altis，後車廂不大
  每天搭高鐵從桃園通勤
  我不敢搭飛機
  家裡沒車，出門都靠捷運
  我的車是電動車，沿路要有充電站
  搭飛機我一定坐走道
  我都累積長榮的哩程
lasting tools: |
  I'm on Linux so the Windows instructions are no good
  we're stuck on Java 8 at work, no records or var
  my phone's an old Pixel 4a
  everything I write lives in Obsidian
  our whole stack is Django and Postgres
  I don't have Excel, only Google Sheets
  vim user, please no VS Code shortcuts
  I shoot on a Fuji X-T3
  the company laptop is locked down and I can't install anything
  we deploy to Azure, AWS isn't approved here
  I use a screen reader so tables are hard going
  our books are in Xero
  I'm not on any social media
  my shell is fish, that export line won't work
  all our smart home stuff is HomeKit
  the team uses pnpm, npm messes up our lockfile
  I read everything on a Kobo
  我用的是Mac，沒有那個選項
  公司還在用Python 3.8，新語法不能用
  我手機是安卓的，iPhone的教學沒用
  筆記我都放Notion
  我們後端是Go加MySQL
  公司電腦鎖很死，什麼都不能裝
  我沒有Office，都用Google文件
  家裡網路只有4G分享，大檔案下載不了
  我們團隊都用GitLab，不是GitHub
  我不用臉書也沒有IG
  相機是Sony A7C，只有一顆定焦
  我打字都用倉頡
lasting money: |
  I'm on a pension so it really has to be cheap
  we're saving for a deposit, so eating out is capped at 100 a month
  I don't own a credit card and don't want one
  still paying off 40k in student loans
  I get paid in euros but my rent is in pounds
  I only ever buy index funds, no stock picking
  our grocery budget is 90 a week for four people
  I bank with Monzo
  the mortgage eats half my salary
  I lost a lot on crypto once and won't go near it
  每個月房貸三萬多，能花的不多
  我沒有信用卡，都付現
  還在還學貸，預算很緊
  我只買ETF，不碰個股
  靠退休金過日子，太貴的不考慮
  薪轉戶是玉山的
  在存頭期款，一個月娛樂費最多三千
  我投資很保守，不能接受虧本
lasting taste: |
  I can't sit through horror films, they give me nightmares for weeks
  crowds ruin a holiday for me, I'd always pick the quiet village
  I've played the oboe since school
  I learn much better from books than from videos.
  Big chain hotels leave me cold, I go for little family-run places.
  I refuse to buy fast fashion
  trail running is my thing, about 40k a week
  massive Arsenal fan for my sins
  I've never enjoyed gyms, I'd much rather exercise outdoors.
  I only wear black, makes life easier
  That sounds lovely, although I tend to steer clear of group tours because I like to set my own pace.
  Thank you, and I should say that I find open-world games exhausting and stick to short, story-driven ones.
  I appreciate the ideas, but I have a strong aversion to anything with a subscription.
  Over the years I've realised that I absorb things best by building a small project rather than sitting through lectures.
  As a lifelong birdwatcher, I usually plan my trips around migrations.
  It's funny you mention that, because I've always found jazz rather grating and much prefer baroque music.
  I make a point of buying second-hand furniture, since I dislike the waste of flat-pack.
  Personally I avoid anything made of leather for ethical reasons.
  I'm not one for self-help books; memoirs and history are what keep me reading.
  Given how much I value my privacy, I stay away from apps that need an account.
  I'm quite particular about skincare and only use products without fragrance or parabens.
  Reality shows have never appealed to me, as I find the drama so contrived.
  My weekends are mostly spent in the workshop restoring old radios.
  One thing I know about myself is that competitive settings make me shut down.
  Hot, humid places just aren't for me, so I gravitate towards colder destinations.
  I always watch with subtitles, dubbing drives me up the wall
  minimalist everything, I hate clutter and patterns
  I'd rather pay more for something that can be repaired
  I knit constantly, mostly socks
  noisy restaurants are my idea of hell
  I'm really passionate about local, seasonal produce and try to avoid imported food.
  I prefer manual cars and wouldn't consider an SUV.
  Since I dislike early starts, I generally look for evening classes.
  It matters a great deal to me that the brands I support treat their workers fairly.
  While many of my friends love podcasts, I simply can't concentrate on audio.
  恐怖片我完全不敢看
  我旅行最討厭跟團，喜歡自己慢慢晃
  從小學二胡，到現在還有在拉
  我看書比看影片學得快
  人擠人的景點我都沒興趣
  衣服我只穿素色的
  每個週末都去爬山，百岳爬了三十幾座
  我是兄弟象的老球迷
  健身房我待不住，比較喜歡在戶外動
  真皮的東西我不買，不想傷害動物
  謝謝你的建議，不過我一向不喜歡訂閱制的東西，寧可一次買斷
  說到這個，我其實對推理小說特別著迷，愛情小說就看不下去
  住宿我偏好小民宿，大飯店總覺得沒有人情味
  我這個人很怕吵，餐廳一定挑安靜的
  平常的興趣是捏陶跟種多肉
  我很在意環保，一次性的東西盡量不用
  怕熱怕得要死，夏天絕對不去東南亞
  聽歌只聽老歌，現在的流行樂聽不慣
  家具我都挑原木的，不愛工業風
lasting routine: |
  I work nights so my morning is your 4pm
  Fridays are out, that's when I volunteer at the food bank
  I have to be at the school gate by 3:15 every day
  I'm useless before ten, no early meetings
  we're offline from Friday sundown to Saturday night
  choir is every Wednesday evening
  I'm on Pacific time
  I do four days on, four days off
  I'm up at five daily for swimming
  Sundays are always lunch at my mother's
  我上大夜，白天都在睡
  每週三晚上固定要上日文課
  每天四點要去接小孩，那之後不能排會
  我週一公休，其他天都要顧店
  早上十點前我腦袋不會動
  禮拜天早上都要去教會
  我做二休二
  習慣五點起床去游泳
  我這邊是歐洲時間，比台灣晚七小時
lasting identity: |
  it's Siobhán by the way, with the accent
  English is my third language so keep it simple
  I'm 71 and not great with computers
  I travel on a Nigerian passport so visas are always the problem
  they/them for me
  I'm left-handed, does that change the grip
  I grew up in Manila and speak Tagalog at home
  I'm Sikh so the helmet has to fit over a turban
  I'm only sixteen so I can't sign that
  size 46 feet, nothing ever fits
  my name's Bartholomew but everyone says Bart
  I'm here on a student visa and can only work twenty hours
  我姓歐陽，叫我小歐就好
  我七十歲了，手機不太會用
  我是馬來西亞人，在台灣拿居留證
  英文很破，盡量不要夾英文
  我是左撇子
  我是客家人，從小講海陸腔
  我才高二，還不能自己辦
  我身高一五二，褲子都要改
  我是基督徒，不拿香
  生日是三月八號，雙魚座
changed home: |
  we finally finished the move to Tucson, boxes everywhere
  I'm not in Leeds any more, been in Glasgow since spring
  just got the keys to our own place so no more landlord
  relocated to Osaka for good last month
  sold the house and downsized to a flat by the harbour
  new address is 8 Quarry Lane
  I've moved back in with my parents
  now that we're out in the countryside the internet is awful
  my roommate left so it's just me now
  我上個月搬到台中了
  已經不住中和了，現在在淡水
  終於買房了，不用再看房東臉色
  搬回老家宜蘭之後步調慢很多
  新家在三樓，這次有電梯了
  地址換了，改寄到左營這邊
  我們全家移民到紐西蘭了
  剛搬來高雄還不太熟
changed work: |
  I left the agency and I'm in-house at Norrland Foods now
  got promoted, I manage the whole warehouse these days
  was laid off in March so I'm job hunting
  handed in my notice and went freelance
  first month at the new hospital and it's a lot
  I retired at Easter
  graduated at last, no more student discount
  switched teams, I'm on infrastructure rather than mobile
  we closed the café and only do catering now
  I don't teach any more, I retrained as an electrician
  I start at Pemberton & Vale next month as their controller
  我離職了，現在在一家新創當PM
  上個月升主管了，要開始帶人
  被資遣之後目前在家接案
  已經不在銀行了，轉去做保險
  店收掉了，改做網拍
  畢業了，現在是社會新鮮人
  我調到高雄分公司了
  換工作之後不用再輪班
  跳槽到聯詠快滿一個月了
changed diet: |
  I've started eating chicken again, doctor's orders
  gave up on being vegan, it wasn't working for me
  I quit drinking in January
  turns out it wasn't gluten after all, bread is back on the menu
  we've gone vegetarian as a family
  off coffee for good, it's all rooibos now
  not doing keto any more
  I've actually come round to spicy food lately
  我最近又開始吃肉了
  現在改吃素了，之前那些食譜用不到
  酒戒掉半年了
  生酮沒在做了，現在正常吃
  咖啡戒了改喝茶
  以前不敢吃辣，現在無辣不歡
  醫生說可以恢復喝牛奶了
changed health: |
  the cast is off and I'm cleared to run again
  they took me off metformin and put me on insulin
  was just diagnosed with an underactive thyroid
  I stopped smoking eight months ago
  had the laser surgery so no more glasses
  the allergy test came back clear, I've outgrown it
  my back's fully recovered now so weights are fine
  腳傷好了，可以開始跑步了
  醫生幫我換藥了，現在不吃那個降血壓的
  上禮拜確診第二型糖尿病
  菸已經戒了
  做完雷射不用戴眼鏡了
  重新驗過，其實我沒有對蛋過敏
changed family: |
  we split up over the summer so it's just me on the booking
  the baby arrived, her name is Noor
  got married in June and took his surname
  my dad passed away in the autumn
  our eldest has left for university so it's three of us at home
  the divorce came through
  Mum's gone into a care home now
  我們分手了，不用再算他的份
  寶寶出生了，是個男生
  我上個月結婚了
  爸爸去年走了，現在只剩媽媽
  女兒上大學搬出去住了
  離婚後小孩跟我
changed pet: |
  we adopted a second cat, a ginger called Toast
  had to put our old spaniel down, the house is so quiet
  the puppy went to live with my sister in the end
  最近領養了一隻米克斯
  我家貓上個月當天使了
  狗送回老家給爸媽養了
changed transport: |
  sold the Golf, I'm on an e-bike now
  passed my driving test so I'm not stuck with buses any more
  traded the truck in for a Leaf
  I walk to work these days instead of taking the tram
  車賣掉了，現在都搭公車
  考到駕照了，可以自己開
  機車換成電動的了
  換車了，現在開RAV4
changed tools: |
  ditched the iPhone for a Samsung
  we migrated off Jenkins, it's all GitHub Actions now
  I've switched from Evernote to Logseq
  work gave me a Mac so forget the PowerShell stuff
  we rewrote the frontend in Svelte
  cancelled Spotify and went over to Tidal
  我換iPhone了，安卓那套不適用
  公司從Slack改用Teams了
  資料庫已經搬到Postgres
  現在不用Windows了，改灌Ubuntu
  筆記軟體跳槽到Heptabase了
changed money: |
  finally paid off the car loan so there's more room in the budget
  we moved our accounts to a credit union
  rent went up to 1,650
  貸款還完了，手頭比較鬆
  房租漲到一萬八了
  那張卡剪掉了，現在主要刷國泰
changed taste: |
  I've gone off thrillers completely, it's all nature writing now
  gave up tennis and took up climbing
  used to hate camping but I'm a convert
  I don't really game any more
  現在不打羽球了，改練瑜珈
  以前愛看韓劇，現在都看紀錄片
  最近迷上露營，以前完全沒興趣
changed routine: |
  I'm back on day shifts as of this month
  my day off has changed to Thursday
  swimming got moved to Monday evenings for good
  我改上早班了
  固定休假從週一換成週四
  現在一週只進辦公室兩天
event: |
  I have a job interview tomorrow at ten
  my driving test is next Tuesday
  we fly to Rome on Friday for a long weekend
  I'm giving a talk at the all-hands next week
  got the dentist on Thursday afternoon
  my parents are visiting this weekend
  the thesis is due on 14 March
  I'm running a half marathon on Sunday
  I'll be in Berlin all next week for a trade fair
  having a minor operation the day after tomorrow
  we're hosting twelve people on Saturday
  I'm off work until Monday
  my final exam is tomorrow and I'm not ready
  I'm at my cousin's wedding next Saturday
  我明天下午要面試
  下週三要考多益
  這週五要去東京出差三天
  後天要做胃鏡
  我爸媽這個週末要上來
  下禮拜要跟董事會簡報
  論文六月十號要口試
  週日要跑半馬
  我下週整週都請假
  明天要去看房子
  這週六是我表姊的婚禮，我要當招待
order: |
  From now on answer in bullet points.
  always give me metric units
  stop apologising all the time
  never book anything without checking with me first
  I like my answers short, no preamble
  when you write code for me, include type hints
  please use British spelling in everything
  no emojis, ever
  Whenever I ask for a recipe, give weights in grams.
  don't ever suggest Amazon links
  going forward cc Lena on anything about invoices
  call me Dr Osei
  in future show prices with tax included
  I always want the sources listed at the end
  以後都用繁體中文回我
  回答簡短一點，我不喜歡廢話
  不要再加表情符號了
  金額一律用新台幣
  每次改程式前先跟我說一聲
  以後寄信都要副本給陳經理
  叫我阿凱就好
  日期請固定用民國年
  絕對不要幫我自動下單
  之後給我食譜都標公克
