lasting health: |
  bee stings put me in hospital
  sulfa drugs are a no for me
  my hearing aids don't do bluetooth
  I've got Crohn's
  my left ankle's fused
  i'm on methotrexate
  my wrist is shot from years of typing
  I faint at needles
  stairs are hard with my hip
  tinnitus keeps me up most nights
  I'm on the autism spectrum
  my thyroid's underactive
  I've had two concussions so no contact sports
  nickel gives me blisters
  bad lungs since covid
  prediabetic according to my GP
  I get vertigo on ladders
  anaesthetic makes me really sick
  i have a stoma
  my eyesight's too poor for small print
  I'm a breast cancer survivor
  grapefruit clashes with my statins
  the lupus means I stay out of the sun
  flat feet, I wear orthotics
  I'm anaemic
  我脊椎側彎
  我有乾眼症 不能戴隱形眼鏡
  被蜜蜂叮會休克
  我貧血 蹲久會暈
  十字韌帶斷過
  我有在吃抗憂鬱的藥
  本人地中海型貧血
  消炎藥我吃了眼睛會腫
  我有睡眠呼吸中止症
  我氣管不好 聞不得油煙
  扁平足 走久腳會痛
  我膽拿掉了 不能吃太油
  我有紅斑性狼瘡 不能曬
  戴助聽器好幾年了
  我很容易暈車
  肩膀習慣性脫臼
  膽固醇紅字 每天要吃藥
  金屬過敏 耳環只能戴純銀
  我腎不好 鉀要控制
  右眼弱視
lasting diet: |
  soy gives me hives
  hold the cheese, lactose and I don't get on
  cashews make my tongue itch and swell
  I'm pescatarian
  no beef for me, I'm Hindu
  gluten lays me out for days
  mustard is the one I'm allergic to
  teetotal btw
  I can't do raw tomato
  we're a dairy free household
  lentils and beans wreck me
  I take my tea black
  plant based since college
  red wine triggers my migraines
  aubergine makes me gag
  one bite of lobster and I can't breathe
  我吃蛋奶素
  奇異果吃了喉嚨會癢
  乳糖不耐啦
  蔥蒜我都不吃
  茄子苦瓜我都不行
  腰果會讓我起疹子
  我有許願不吃牛
  豬肉不行 宗教關係
  我吃鍋邊素
  帶殼的海鮮我都不能碰
  我不喝含糖的
  芋頭是我的地雷
  我吃很清淡
  小麥過敏 醬油也要挑
lasting home: |
  I'm in Spokane
  we're just outside Galway
  top floor, no lift
  our place is off grid
  my lease bans pets
  the apartment has no washer
  we heat with a wood stove
  I rent a basement room in Etobicoke
  hard water where we are
  home is a village in the Alentejo
  we're at 7,000 feet so baking is weird
  I'm in student halls
  my kitchen is a hot plate
  down here in Hobart it's the opposite season
  our HOA doesn't allow fences
  I've lived in Porto Alegre all my life
  我住三重
  我人在屏東 沒有捷運
  我家頂樓加蓋 夏天超熱
  租屋處不能養寵物
  我們家是透天
  我在內湖租雅房
  家住澎湖 運費都比較貴
  我家沒有陽台
  我跟兩個室友合租
  我們住山上 收訊很差
  我在東京住第五年了
  老家在雲林 現在住林口
  我家沒瓦斯 都用電的
  住一樓 蚊子很多
lasting family: |
  my girl just turned nine
  we have a four month old
  my wife is a vet
  my stepdaughter Imani lives with us half the week
  dad's on oxygen
  my mother doesn't speak English
  my husband snores and uses a cane
  my nan raised me
  my boyfriend Luca can't swim
  both my boys play hockey
  my sister lives in Perth
  father-in-law is diabetic and eats with us on Sundays
  my kid's allergic to eggs
  I'm the carer for my brother
  our son starts secondary in September
  my mum's a keen gardener, she's 78
  my fiancée is Brazilian
  I've got five grandchildren
  he's in a wheelchair since the stroke
  my roommate Jo is severely allergic to cats
  we're expecting in April
  我女兒才八個月大
  我家老大國一 老二中班
  我老公是消防員
  我媽膝蓋不好 不能爬樓梯
  岳父重聽 很愛下象棋
  我男友是香港人
  我爸中風後都是我在顧
  外婆九十歲 牙口不好
  我妹在德國工作
  小孩有氣喘
  我孫子念大班
  我太太懷第二胎
  我哥是聽障
  阿公在台東種釋迦
  我媽吃早齋
  兒子超迷火車
  婆婆跟我們住 她不吃牛
  我是獨生女 爸媽都靠我
  我室友對貓毛過敏
  另一半在台中 我們遠距
lasting pet: |
  my beagle eats anything
  our cat Juniper is diabetic
  I've a tortoise
  the dog is reactive to other dogs
  I own a horse
  my ferrets get into everything
  three cats in this flat
  our puppy's a border collie
  我養了三隻貓
  我家那隻臘腸腰不好
  家裡有一隻老狗 十四歲了
  我有養守宮
  我們家貓叫豆花 很會開門
  我養倉鼠
  我家法鬥很怕熱
lasting work: |
  I'm a welder by trade
  I do payroll for a school district
  I manage a garden centre
  ICU nurse here
  I write firmware for insulin pumps
  I'm a public defender
  we're a five person nonprofit
  I wait tables at a steakhouse
  my thesis is on medieval trade routes
  I'm an apprentice plumber
  i sell insurance
  I'm the only IT person at our firm
  my students are adult learners
  I farm sheep
  I'm a stay at home parent
  our customers are mostly dentists
  I own a nail salon
  I work the front desk at a hostel
  being a pilot I'm never in one time zone
  my boss is Henrik, he signs off on everything
  I translate patents for a living
  junior at Purdue, mechanical engineering
  I'm in the navy
  data analyst at a grocery chain
  我在藥局當藥師
  我做室內設計的
  我在夜市擺攤賣滷味
  我是公車司機
  我在南科做設備
  本業是保母
  我在補習班教英文
  我開一間機車行
  我是全職媽媽
  大三 念資管
  我在區公所上班
  我是職業軍人
  我做外送的
  我們工作室就三個人 做婚攝
  我在醫院當放射師
  家裡開五金行
  我是寫前端的
  我在貿易公司當會計
  我種芭樂的
  我論文做的是長照政策
  我在飯店做房務
  我老闆叫Kevin 什麼都要他簽
  我是社工 個案大多是長輩
  我經營一間民宿
lasting transport: |
  I drive a stick shift Tacoma
  no car, just a bus pass
  my commute is ninety minutes each way
  I ride a motorbike year round
  we've only got the one car, a Prius
  never learned to drive
  I get around on a mobility scooter
  我只有機車
  我不會騎車
  我開小貨車
  通勤單趟要一個半小時
  我都騎YouBike上下班
  我們家開Sienta
lasting tools: |
  I'm on a Chromebook
  we run everything on Kubernetes
  my editor is Emacs
  I only have an iPad, no computer
  our site's on Shopify
  I do my budgeting in YNAB
  the office is all Outlook and SharePoint
  I edit in DaVinci Resolve
  I mostly write Rust
  we're a Rails shop
  my watch is a Garmin
  I type on Dvorak
  our warehouse is Snowflake
  I've got an Instant Pot and that's about it
  I use Firefox for everything
  my printer's a Brother laser
  我筆電是ThinkPad 跑Fedora
  我們公司用鼎新的ERP
  我都用Figma
  我只有平板 沒電腦
  我主要寫C#
  店裡的POS是iCHEF
  剪片我都用剪映
  我們服務都架在GCP
  我手錶是Garmin的
  我的主機是Switch
  記帳都用Moze
  我們專案是Vue 2 不能升
lasting money: |
  money's tight, I'm on disability
  I'm self employed so I pay tax quarterly
  we're a one income family
  I send a third of my pay home to my parents
  my budget for gifts is never more than 30
  我月薪三萬二
  每個月要給家裡一萬
  我們是單薪家庭
  學生沒什麼錢 一餐最多一百
  我有在定期定額
lasting taste: |
  I play bass in a covers band
  I'm a big sci-fi reader
  I boulder three times a week
  can't bear musicals
  I collect fountain pens
  I'm learning Korean
  I hate beaches
  I sing tenor
  I'm training for an ironman
  I brew my own beer
  sourdough is my whole personality
  I never watch anything gory
  I'm a Packers fan
  board games are our thing
  I can't swim
  I do watercolours
  camping is not for me
  我有在打鼓
  我超愛看動漫
  我在學法文
  我每週打兩次羽球
  我不會游泳
  我有在收集黑膠
  我最討厭逛街
  釣魚是我唯一的興趣
  我是五月天鐵粉
  我在練全馬
  我不看血腥的
  平常會自己烘豆
  我彈了十年鋼琴
  我喜歡海 不喜歡山
lasting routine: |
  I work weekends and have Tuesdays off
  my shift starts at 5am
  I pick up my niece every Thursday
  physio is every other Monday
  I'm in bed by nine
  I fast during Ramadan
  我都上晚班 兩點才下班
  每週六要帶小孩上游泳課
  我中午一定要午睡
  週二週四晚上要上在職專班
  我假日都要上班
  每個月初要結帳 特別忙
lasting identity: |
  I'm Priyanka
  I'm 58
  Spanish is my first language
  I'm a dual citizen, Irish and Canadian
  I'm five foot nothing
  I'm Jewish
  I can't read Chinese characters, only pinyin
  我叫林佳穎
  我今年四十五
  我是印尼來的 中文還在學
  我是阿美族
  我腳很小 穿二十二號
  我日文有N1
changed home: |
  we're in Raleigh now
  left London for the coast
  moved in with my boyfriend last week
  Chicago didn't work out so I'm back in Omaha
  the new flat has a garden at last
  we gave up the city place and live at the lake full time
  no longer in the dorms
  我搬去竹北了
  退租了 現在跟男友住
  現在人在台南 台北的房子退了
  從宿舍搬出來了
  上週交屋 正式變桃園人
  我回台灣定居了
  不住家裡了 自己在外面租
changed work: |
  quit the law firm, I'm at the council now
  new job, I'm a dispatcher for the ambulance service
  they made me head of department
  done with retail, I do medical billing these days
  my contract ended and I've gone back to school
  I sold the business
  not at the bank anymore
  dropped chemistry, I'm majoring in history now
  I have a new manager, Yusuf
  事務所那邊不做了 現在在建設公司
  我轉職了 現在寫程式
  上個月退休了
  不跑外送了 去工廠當作業員
  我轉系了 現在念心理
  育嬰假結束 回去上班了
  考上了 現在在郵局
  我自己出來開業了
  主管換人了 現在跟Amy
changed diet: |
  I eat eggs again now
  cut out sugar completely since the scare
  not vegetarian these days
  back on dairy with no trouble
  我現在不吃素了
  海鮮又可以吃了
  開始戒糖了
  最近改成吃全素
changed health: |
  I'm off the blood thinners now
  knee's been replaced and I can hike again
  just found out I'm pregnant
  they've switched my inhaler
  石膏拆了
  安眠藥停掉了
  剛驗出來有高血壓
  化療做完了
changed family: |
  Sam and I broke up
  we got engaged
  my daughter's changed schools, she's at Hillcrest now
  mum has moved in with us
  my son's grown out of his milk allergy
  我恢復單身了
  我們訂婚了
  媽媽搬來跟我住了
  兒子轉學了 現在念私立的
  小孩不迷恐龍了 現在都是寶可夢
changed pet: |
  we lost our cat in May
  we've got a rescue dog now
  家裡多了一隻小貓
  兔子走了
changed transport: |
  the Corolla's gone, we lease a Kia now
  gave up the car altogether
  I take the train these days
  舊車報廢了 現在騎電輔車
  不騎車了 改搭捷運
  牽新車了 是Model Y
changed tools: |
  we dropped Trello for Linear
  I'm on Android now
  replaced the old desktop with a Surface
  the team moved from MySQL to CockroachDB
  not using Photoshop any more, it's Affinity
  門號攜碼到遠傳了
  我們不用Jira了 換成Asana
  相機賣了 換富士
  編輯器改用Zed了
  收銀系統換別家了
changed routine: |
  no more night shifts for me
  we open on Mondays now
  不用值夜班了
  公休改星期二了
changed taste: |
  quit the gym and swim instead
  I've swapped guitar for piano
  吉他沒在彈了 現在學烏克麗麗
  不追劇了 改聽podcast
order: |
  drop the bullet points, I never want them
  cut the pep talk from your answers
  quit asking if I need anything else
  24 hour clock for me, always
  just give me the code without the explanation, that's how I like it
  Celsius, not Fahrenheit, and keep it that way
  I'd rather you were blunt with me in general
  less formal with me please, I hate corporate speak
  sign my emails as Dee
  don't use em dashes when you write for me
  tabs not spaces in anything you give me
  keep replies to three sentences, I read on my phone
  不要每次都先道歉
  跟我講話不用那麼客氣
  不要用中國用語 我看了很不習慣
  先講結論再講原因 以後都這樣
  別再叫我「您」了
  回我都用條列的
  專有名詞保留英文不要翻
  程式註解一律寫英文
  少用成語 我不喜歡
  時間都用二十四小時制
event: |
  my visa appointment is next Wednesday
  I'm flying to Denver tomorrow morning
  big client pitch on Monday
  the movers come this Saturday
  I've got jury duty next week
  our inspection is on the 19th
  明天要路考
  下週一要交期末報告
  這禮拜天要飛首爾
  下週五要開刀
  明晚要跟對方家長吃飯
  月底要搬家
