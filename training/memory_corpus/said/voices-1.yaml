lasting health: |
  epileptic, so nothing with strobes. gigs in march?
  Since the stroke my right side is weak, what kitchen gadgets help?
  got IBS, is kimchi going to wreck me
  They took my gallbladder out years ago and fatty meals still punish me.
  on lithium so i have to watch salt, how much is in miso soup
  My hearing aids whistle on video calls, any fix?
  Latex brings me out in hives, which gloves are safe?
  Living with Crohn's means I plan every outing around toilets.
  carry an epipen for wasps, can it go in hold luggage
  With only one kidney I try to be careful about protein powders.
  I use a cane outdoors, is Edinburgh very steep?
  adhd brain here, chunk it up for me
  The cardiologist has me on beta blockers so my pulse never goes above 120.
  Ever since chemo, everything tastes of metal.
  wear a cpap at night, how do i camp with it
  My thyroid is underactive and I'm cold all year round.
  bad tinnitus, silence is the worst. sleep sounds?
  As an amputee I find most yoga videos useless.
  I faint at the sight of needles, always have.
  Sciatica means I can't sit for more than half an hour.
  blind in my left eye since i was a kid
  Hay fever flattens me from April to July.
  We found out I'm anaemic, which explains a lot.
  Aspirin gives me stomach bleeds, what else is there?
  eczema on both hands, dish soap kills me
  I'm autistic and sudden changes of plan are hard for me.
  Being six months along, I get out of breath on the stairs.
  panic attacks in lifts and tunnels, is the metro deep there
  My bones are brittle, osteoporosis, so no jumping about please.
  still breastfeeding, is that cold medicine fine
  The last time I had codeine I was sick for two days.
  You wouldn't think it to look at me but I've had MS for eleven years.
  plantar fasciitis again, both feet, its chronic at this point
  I get carsick within minutes in the back seat.
  Acid reflux keeps me up if I eat after seven.
  I stammer, so I'd sooner write than ring them.
  Long covid has left me with about four good hours a day.
  two slipped discs, deadlifts are off the table
  My blood pressure runs high and the nurse keeps on about salt.
  Wool makes my skin crawl, it comes up in red welts.
  prediabetic per my last labs, rice alternatives?
  I take insulin with meals, how do I handle a time zone change?
  My shoulder dislocates if I reach overhead.
  chronic insomniac, please dont say chamomile
  A bite of kiwi and my lips blow up.
  Dust sets my chest off something terrible.
  我有癲癇，閃光太多的表演不能看
  中風之後右手比較沒力，有沒有好開的罐頭器
  腸躁症 泡菜能吃嗎
  膽囊拿掉了，吃太油就會拉肚子
  長期吃抗凝血劑，拔牙前要停嗎
  戴助聽器，視訊的時候一直有雜音
  碰到乳膠手就紅腫 手套要買哪種
  蠶豆症 樟腦丸是不是不能用
  B肝帶原 多久要追蹤一次
  只剩一顆腎，高蛋白可以喝嗎
  出門都要拄拐杖，九份會不會很難走
  我有ADHD 太長會看不完
  心臟裝過支架，泡溫泉有沒有關係
  甲狀腺亢進，海帶是不是要少吃
  睡覺都要戴呼吸器，露營怎麼辦
  耳鳴好多年了，越安靜越嚴重
  坐骨神經痛，坐超過半小時就受不了
  左眼從小就弱視
  鼻子過敏，一換季就包水餃
  地中海型貧血 可以捐血嗎
  吃阿斯匹靈會胃出血
  富貴手 洗碗精哪牌比較不傷
  恐慌症，人多的密閉空間待不住
  骨質疏鬆，醫生叫我不要跳
  還在餵母奶，這個感冒藥能吃嗎
  上次打顯影劑整個人腫起來
  足底筋膜炎一直好不了 鞋子怎麼挑
  胃食道逆流很多年，太晚吃就火燒心
  紅斑性狼瘡不太能曬太陽
  三高都有啦，年紀到了
  脊椎側彎，背包不能太重
  高度近視九百度，可以玩高空彈跳嗎
  長期失眠都靠安眠藥
  芒果一碰嘴巴就腫
  有腎結石的病史，菠菜要忌口嗎
  五十肩，手舉不高
  我有多囊，減重特別難
  喝一口酒就全身紅，天生不能代謝
lasting diet: |
  pescatarian fwiw. tapas picks?
  We keep a kosher kitchen, so no cream in the beef dish.
  Jain, so no onion or garlic or anything from under the ground
  doing keto long term, what bread is there
  Milk and I don't get along, oat is fine.
  mushrooms are a hard no
  Anything hotter than a korma and I'm in tears.
  The whole house is gluten free because of my youngest.
  teetotal, what do i bring to a wine night
  I fast until noon every day so skip breakfast ideas.
  Olives ruin a dish for me.
  Soy is out, it gives me a rash.
  Raw fish has never passed my lips and never will.
  low FODMAP on the dietitian's orders, is leek allowed
  Caffeine after lunch and I'm awake till three.
  Lamb is the one meat I can't stomach.
  Being Hindu I don't eat beef, is there gelatine in these?
  sweet tooth is nonexistent, savoury only
  Our family doesn't do shellfish, for religious reasons.
  鍋邊素 聚餐可以約哪
  我是穆斯林，附近有清真餐廳嗎
  五辛都不碰，蔥蒜要拿掉
  長期生酮，有什麼麵包能吃
  喝牛奶一定拉肚子，燕麥奶可以
  香菇我真的不行
  羊肉那個騷味我從小就怕
  生的東西一律不敢吃
  平常都168，早餐不用排
  飲料只喝無糖的
  茄子苦瓜青椒是我的三大天敵
  下午喝茶晚上就睡不著
  我們全家都吃得很清淡
  蛋奶素，起司可以
  營養師要我低鈉，醬油怎麼選
  海鮮只吃魚，帶殼的不碰
  不喝酒的人去居酒屋能點什麼，我滴酒不碰
lasting home: |
  Up here in Tromsø it's dark by two, which lamp helps?
  renting, cant drill. how to hang a mirror
  We're on a narrowboat so space and power are both tight.
  The nearest supermarket is fifty minutes from our farm.
  studio flat, 28 sqm, where does a desk go
  Our place is off grid, solar and a well.
  north facing windows only, what survives
  I share with four housemates and one bathroom.
  Greetings from Nairobi, where I've lived all my life. When do the long rains start?
  The walls in my building are paper thin.
  no dishwasher no dryer, welcome to my life
  We've a thatched cottage and the insurance is murder.
  based in Porto Alegre, whats a fair electricity bill
  My landlord doesn't allow pets.
  Our street floods most autumns.
  theres no oven in this apartment, just two burners
  We're at 2,400 metres, do I need to adjust baking times?
  Home is a ground floor unit in Fremantle.
  Here in Winnipeg the pipes freeze every January.
  The house was built in the 1920s and still has the old wiring.
  I'm out near Galway, who delivers heating oil?
  our HOA bans fences over four feet
  Water is very hard where we live.
  im in sacramento, when should i prune roses
  我們基隆這裡冬天濕到牆壁會滴水
  租的房子不能鑽牆 鏡子怎麼掛
  住山上，最近的超商要開二十分鐘
  套房只有六坪 書桌要放哪
  家裡西曬很嚴重
  跟三個室友合租，共用一間浴室
  我在屏東東港，這邊哪裡可以修冷氣
  隔音很差，樓下常常上來抗議
  房東不給養寵物
  我們社區沒有管理員，包裹沒人收
  家裡沒有烤箱，只有一個電鍋
  住金門，很多東西都不寄離島
  老家在雲林，現在一個人住板橋
  我家在五樓沒電梯
  住海邊，鐵的東西都鏽很快
  我們這棟沒有天然瓦斯，都叫桶裝的
  人在墨爾本定居，這邊哪裡買得到米酒
  家住淡水 冬天要買哪種暖氣
  阮兜佇嘉義啦，附近有啥好玩
  跟公婆同住，廚房不太能自己作主
lasting family: |
  My stepson Kofi is nine and mad about sharks.
  Mum's in a care home in Derby and I go up every other weekend.
  three under five, i dont get sit-down dinners
  My husband works offshore, two weeks on and two off.
  I've been a widower since 2017.
  The eldest has Down syndrome and loves routine.
  my partner Sam is nonbinary, they/them, card wording?
  Dad doesn't speak any English, so it has to have subtitles in Polish.
  We foster teenagers, usually two at a time.
  my sister and i dont talk, so leave her off the list
  My wife can't have gluten, it makes her really ill.
  Our baby is eight months and just started crawling.
  divorced, kids with me alternate weeks
  Nan turns a hundred next year and is sharp as a tack.
  I look after my brother, he has schizophrenia.
  My in-laws live next door, for better or worse.
  Little Arjun comes out in welts from strawberries.
  no kids and not planning any
  My fiancée is a vet and is on call a lot.
  Both my girls play ice hockey, so weekends are rinks.
  our son is at boarding school in Kent
  My mother-in-law is on dialysis and stays with us.
  The missus hates boats.
  only child, so my parents' care is all on me
  He's terrified of dogs, my youngest, ever since he was bitten.
  She uses a walker these days.
  He can't manage stairs.
  我繼子小宇九歲，超迷鯊魚
  媽媽住安養院，我隔週回去看她
  三寶媽 沒空坐下來吃飯
  先生是職業軍人，平日都不在家
  老大是唐寶寶，很需要固定的作息
  我爸只會講台語，要有台語發音的
  跟我姊已經很多年沒聯絡
  太太不能吃麩質
  寶寶八個月大，剛會爬
  離婚了，小孩隔週跟我
  阿公九十八歲，重聽很嚴重
  我弟有思覺失調，平常是我在照顧
  妹妹吃草莓會起疹子，她才三歲
  我們是頂客族
  未婚妻是獸醫，常常要值班
  兩個兒子都在打少棒，週末都在球場
  獨生女，爸媽的事都是我在處理
  岳母失智，白天送日照
  我家那口子最討厭排隊
  小女兒很怕狗，以前被咬過
  單親爸爸帶一個國一的兒子
  他爬不了樓梯
  她對蛋過敏
  男友在新加坡工作，我們遠距三年了
  家裡有請一位印尼看護照顧阿嬤
lasting pet: |
  Biscuit, our greyhound, shakes through every thunderstorm.
  two rabbits free roaming so cables are a problem
  My parrot copies the microwave, how do I stop him?
  The cat is diabetic and needs jabs twice a day.
  We keep six hens and a very rude cockerel.
  got a 200 litre reef tank, lights out time?
  My horse is stabled twenty minutes away.
  the puppy ate a sock again, hes a beagle, figures
  Our tortoise hibernates in the fridge each winter.
  corn snake owner, where to buy frozen mice
  my dog cant have chicken, he scratches raw
  我家柴犬叫麻糬，打雷就發抖
  兩隻兔子放養，電線都被咬
  貓有腎病，每天要打皮下
  家裡有一缸海水魚
  我的鸚鵡很愛學門鈴聲
  狗狗十五歲了，後腳沒力
  主子是橘貓，七公斤，獸醫叫牠減肥
  後院養了幾隻雞
  我家倉鼠半夜一直跑滾輪
lasting work: |
  long haul trucker, need podcasts for 10 hr stretches
  Twenty-two years teaching reception and I've never had a class like this.
  As head chef I'm never out before midnight.
  paramedic here, whats a good boot
  I manage a team of eight in claims at an insurer.
  We're a three-person startup selling to hospitals.
  My PhD is on medieval wool prices, believe it or not.
  self employed plasterer, do i need to register for VAT
  At the library where I work we still use a card index.
  I've been out of work since the plant shut.
  Our fiscal year ends in June.
  fully remote, team is mostly in Manila
  My clients are nearly all elderly, so keep the flyer simple.
  second year apprentice sparky
  Speaking as a midwife, that leaflet is out of date.
  I milk ninety cows twice a day.
  The firm I'm with, Halden & Rowe, does maritime law.
  cabin crew so my body clock is fiction
  I report to the CFO and she only reads the first slide.
  retired from the navy in 2015
  We sell handmade candles on Etsy, that's our whole income.
  In my line of work, pest control, people don't want a logo on the van.
  studying for the bar while working as a paralegal
  Running a daycare, I go through a lot of wipes.
  開聯結車的 想找長一點的節目聽
  帶了二十年幼兒園，第一次遇到這種家長
  在飯店當二廚，下班都半夜了
  急診護理師 鞋子推薦
  我在保險公司帶八個人的理賠團隊
  我們是三個人的新創，客戶都是醫院
  博班念的是清代的米價
  自己接泥作的工 要開發票嗎
  工廠收了之後我就一直待業
  我們公司會計年度是六月結
  全遠端，同事大多在馬尼拉
  我的客人幾乎都是長輩，傳單字要大
  在夜市擺攤賣地瓜球
  家裡種芭樂，兩甲地
  竹科輪班工程師 做二休二
  空服員，作息很亂
  我直屬主管是財務長，她只看第一頁
  在區公所當約聘
  開早餐店的，凌晨三點就要起來備料
  身為社工，常常要寫訪視紀錄
  全職考生，準備高考第二年
  跑外送維生，一天騎十小時
  小弟在銀行做法遵
  做美甲的 工作室開在家裡
lasting transport: |
  dont drive, never have, is Cornwall doable
  My Corolla is a 2011 with a manual box.
  I cycle everywhere, all weathers.
  The ferry is my only way to the mainland.
  commute is 90 min each way on two trains
  We've one car between us and she has it weekdays.
  ride a Triumph, need a rain suit
  Motorways frighten me so I stick to A roads.
  Our camper is too tall for most car parks.
  no charger at home for the EV, i rely on public ones
  I won't fly, for the climate.
  我的車是2011年的Altis
  上下班都騎YouBike
  每天從桃園搭客運到台北上班
  家裡只有一台車，平日老婆在開
  騎重機 雨衣推薦
  不敢上國道，都走平面
  電動車，但社區不給裝充電樁
  出門只靠捷運跟走路
  我那台小發財十五年了
lasting tools: |
  we're a Microsoft shop, Teams and all, so no Slack apps
  vim user, dont tell me to click things
  Our backend is Elixir on Postgres.
  I shoot on a Fuji X-T3 with one prime lens.
  everything i own is in Obsidian
  My phone is an old flip phone, no apps.
  The office still runs Excel 2013, so no XLOOKUP.
  we use pnpm in this monorepo, never npm
  I rely on a screen reader, NVDA.
  CI is GitLab, self hosted
  Our till is Square and the website's on Wix.
  only console i have is a switch
  My sewing machine is a 1970s Bernina.
  The team writes tests in pytest and formats with black.
  internet is satellite with a 50GB cap
  I do all my drawing in Procreate.
  Production is on Kubernetes 1.27 in Frankfurt.
  cooking on induction so the pan has to be magnetic
  我們公司全部用微軟的 沒有Slack
  我都用vim 不要叫我點選單
  後端是Go配MySQL
  相機是富士的，只有一顆定焦
  筆記全部放在Notion
  辦公室的Excel還是2013版
  我們專案一律用pnpm
  我看不見，平常靠報讀軟體
  店裡的POS是肚肚
  家裡只有Switch
  畫圖都用Procreate
  正式環境在GCP台灣區
  我的筆電是M1的Air，記憶體只有8G
  公司ERP用鼎新
  網路是4G吃到飽分享的，家裡沒牽光纖
lasting money: |
  on disability benefits so it has to be cheap
  We're saving every spare cent for a deposit.
  I've 30k of credit card debt I'm chipping at.
  paid weekly, cash mostly
  My ceiling for hotels is always eighty a night.
  Money's not really an object, time is.
  one income for five of us
  I don't do credit cards, debit only.
  My pension is with Aviva and I draw it from next decade.
  went bankrupt in 2020 so loans are tricky
  I earn about 52k before tax.
  靠身障補助過日子，要便宜的
  我們在存頭期款，能省就省
  卡債還有三十萬
  領日薪的，都拿現金
  住宿我一晚最多抓兩千
  一份薪水養五個人
  我沒有信用卡，只用簽帳卡
  年薪大概九十萬
  每個月要給家裡一萬五孝親費
  投資只買0050
lasting taste: |
  Musicals make me want to leave the room.
  I'd take a tent over a hotel any day.
  cant stand podcasts with two guys laughing
  Big resorts leave me cold; I like small family guesthouses.
  Group classes aren't for me, I learn best alone with a book.
  I steer clear of fast fashion on principle.
  Give me subtitles over dubbing every time.
  been collecting vinyl, mostly 70s soul, for decades
  Anything with a sad ending I simply won't watch.
  I have a strong dislike of open-world games, they feel like chores.
  Minimalist through and through, I hate clutter.
  Beaches bore me stiff.
  Birdwatching is how I spend every free morning.
  I never wear black, it washes me out.
  Lectures send me to sleep, I need to build something to understand it.
  die hard Celtics fan
  Guided tours feel like school trips to me, so I avoid them.
  Leather is something I choose not to buy.
  not a gym person, hate the mirrors and the noise
  I've played trombone in a brass band since school.
  Floral perfumes are too much for me, I go for woody ones.
  Subscriptions annoy me, I'd rather pay once.
  Self-help books strike me as a con.
  knitting is my thing, socks mostly
  I'm happiest somewhere cold and empty.
  Chain restaurants depress me, so I seek out independents.
  Competitive games stress me out, co-op only.
  For me a holiday means museums from open to close.
  I would always choose second-hand over new.
  Smart speakers creep me out and I won't have one in the house.
  音樂劇我完全無法
  比起飯店我更愛搭帳篷
  受不了一直尬笑的podcast
  不喜歡跟團，太趕了
  團體課不適合我，我習慣自己看書學
  快時尚我是不買的
  收黑膠十幾年，主要是爵士
  悲劇結尾的我一概不看
  極簡派，東西多就煩
  對海邊沒興趣，我是山派的
  一有空就去賞鳥
  從來不穿黑色
  死忠兄弟象迷
  真皮的東西我不買
  超討厭健身房，又吵又擠
  吹薩克斯風吹了八年
  花香調的我都覺得太濃，偏好木質調
  訂閱制很煩，寧可買斷
  平常喜歡打毛線
  怕熱，旅行都往冷的地方跑
  五月天的歌我每首都會唱
  最愛看宮鬥劇
  連鎖店我都不太想去，喜歡巷子裡的小店
  百岳爬了四十幾座
lasting routine: |
  Tuesdays and Fridays I'm at dialysis till two.
  school run is 8:15 and 3:20, work round that
  I'm useless before ten in the morning.
  Sundays are for church and then my mother's.
  in bed by nine, up at four
  We do a big shop once a fortnight.
  five-a-side every Wednesday night
  I volunteer at the food bank on Monday mornings.
  My lunch break is only twenty-five minutes, every day.
  We spend every August at the lake.
  rotating shifts, 4 on 4 off
  I run 5k before work most days.
  每週二五下午要復健
  早上七點半要送小孩，之後才有空
  我是夜貓子，中午前都在睡
  星期天固定回娘家
  九點就睡，四點起床
  兩個禮拜去一次好市多
  週三晚上都打羽球
  禮拜一早上在醫院當志工
  午休只有半小時
  每年暑假都回花蓮住一個月
  排班制，假日不一定休
  天天晨泳一千公尺
lasting identity: |
  It's Siobhán, with the accent, by the way.
  English is my third language after Tamil and Malay.
  im 15 so cant sign up for that
  I'm six foot seven, nothing fits.
  Born in Lagos, raised in Cork.
  dual citizen, Canadian and Greek
  I never finished secondary school, so go easy on the jargon.
  she/her please
  At eighty-three I'm in no hurry.
  size 12 wide feet, where do i even shop
  As a practising Buddhist I try not to kill the ants.
  I'm here on a student visa, max twenty hours of work.
  total beginner at maths, failed it twice
  Fluent in Spanish, so no need to translate those bits.
  我姓歐陽，是複姓
  中文是我的第二語言，我是越南來的
  身高一九二，褲子都不夠長
  馬來西亞華人，來台灣十年
  有台美雙重國籍
  我只有國中畢業，講白話一點
  今年七十八歲了
  腳很寬，都要穿4E
  我是阿美族
  學佛的人，不想殺螞蟻
  日文有N1，那部分不用翻
  英文很爛，多益才三百
  客家人，講海陸腔
