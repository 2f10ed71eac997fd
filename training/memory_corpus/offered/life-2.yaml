fact: |
  I'm coeliac
  User takes 75 mcg levothyroxine every morning
  Penicillin gives me hives
  I have asthma
  My GP is Dr. Anand at Riverside Surgery
  I feel faint whenever I have blood drawn
  User has been sober since 2019
  I run 5k three mornings a week
  Coriander tastes like soap to me
  My blood type is O negative
  I wear hearing aids
  had my gallbladder out years ago
  My son carries an EpiPen for cashews
  I check my blood sugar before every meal
  User keeps halal
  Our oven runs twenty degrees hot
  I can't swallow tablets
  Heart disease runs in my family
  I sleep with a CPAP
  My wife's a pescatarian
  There's a titanium plate in my right wrist
  I batch cook on Sundays for the whole week
  User has ADHD
  I don't drink
  My eye check is every May because of glaucoma
  Nan's Christmas cake recipe uses cold tea instead of brandy
  I've had no sense of smell since birth
  The only cooking gear in my studio is a microwave and a rice cooker
  User's usual coffee is an oat flat white
  I get migraines with aura
  My mum is on warfarin
  oh I'm lactose intolerant btw
  I am 178 cm tall
  Therapy is every other Wednesday with Joanne
  The farmers' market by us only runs April to October
  I'm now fully dependent on a wheelchair outdoors
  User has a latex allergy
  My kids won't touch mushrooms
  I fast for Ramadan
  My left knee has no ACL
  Our pharmacy is the Boots on Mill Road
  I never learned to swim
  Dad has dialysis Monday, Wednesday and Friday
  I love really sour food
  User's contact lenses are minus 4.25 in both eyes
  Birch pollen gets me every spring
  My gym has no squat rack
  I'm a type 1 diabetic, have been since I was nine
  We get a veg box from Riverford fortnightly
  I grind my teeth and wear a night guard
  我不吃牛
  我有蠶豆症
  使用者對蝦蟹過敏
  我每天早上吃一顆脈優控制血壓
  我固定在馬偕看心臟科
  我是B肝帶原
  我喝咖啡會心悸
  媽媽裝了心律調節器
  我吃早齋
  我現在是全素者，已經第八年了
  使用者有乳糖不耐症
  我近視八百度
  我爸每週二四六洗腎
  我家沒有烤箱，只有大同電鍋
  我超怕打針
  我的血型是AB型
  老公完全不能吃辣
  我有地中海型貧血
  每週三晚上是我的瑜伽課
  我右膝開過十字韌帶
  手搖飲我都喝無糖去冰
  女兒有異位性皮膚炎
  我們家有大腸癌家族史
  我不菸不酒
  我的牙醫是巷口的周醫師，看了十幾年
  阿嬤全口假牙，咬不動硬的
  我一換季就過敏性鼻炎
  使用者長期服用抗憂鬱藥
  我最愛吃的是鹹酥雞
  我家附近的黃昏市場週一公休
  我天生只有一顆腎
  媽媽的滷肉都會加一點甘草
  我有痛風
  啊對我聞到榴槤就想吐，從小就這樣
  我習慣先運動再吃早餐
  我身高一五八
  兒子戴角膜塑型片
  我睡覺會打呼，有睡眠呼吸中止症
  使用者的慢性處方箋都在康是美領
  我酒量不好，一杯就倒
  我对头孢过敏
  我是回族，吃清真
  用户有腰椎间盘突出
  我妈有二型糖尿病
  我是四川人，无辣不欢
  我的医保定点是朝阳医院
  我色弱
  我每天晚饭后都走一万步
  我爸做过心脏搭桥
  孩子吃鸡蛋会起疹子
  I'm teetotal and so is my husband
  Codeine makes me vomit
  User has Crohn's disease
  I donate blood every four months
  My B12 injections are every twelve weeks
  I eat no onion or garlic, we're Jain
  I swim at the lido year round
  My skin burns in ten minutes of sun
  We have a chest freezer in the garage
  I have tinnitus
  My sourdough starter is rye
  User's mother had breast cancer at 45
  Raw apples make my mouth itch but cooked are fine
  I never eat breakfast
  My physio is Tom at Peak Clinic
  I have flat feet and wear orthotics
  Our family has fish every Friday
  I'm claustrophobic
  我有氣喘
  我吃鍋邊素
  使用者有多囊性卵巢
  我對顯影劑過敏
  我每天清晨去公園打太極
  我不敢吃內臟
  我做過近視雷射
  爸爸吃抗凝血劑
  我有扁平足
  我家煮飯都用苦茶油
  我的血管很細，抽血都要抽手背
  兒子吃奇異果嘴巴會腫
  我有簽器官捐贈同意書
  我們家的粽子是南部粽
  我有胃食道逆流
  我不吃羊肉
  用户有桥本甲状腺炎
  我家吃面食为主
  我一喝白酒就起疹子
  我奶奶有青光眼
constraint: |
  Never mention calories to me
  Recipes should always be in grams
  No pork
  Check every new medicine against my warfarin
  User wants weeknight dinners under thirty minutes
  Don't comment on my weight
  I only see female doctors
  Workouts must have no jumping
  Always scale recipes for five
  Keep my diagnosis from my parents
  Never suggest wine pairings
  School lunches have to be nut free
  Book my dentist appointments first thing in the morning, always
  User prefers generic drugs over brand names
  I may not eat grapefruit while on statins, so leave it out of everything
  Meatless Mondays are non-negotiable
  Don't ever try to sell me on supplements
  Nag me about my pills at 9 every night
  When I say I feel low, listen instead of listing fixes
  Oven temperatures in Celsius please, every time
  No long runs on back-to-back days
  Restaurants we pick must have step-free access
  Keep Dad's meals under 2 g of sodium a day
  skip the life story and give me ingredients first whenever I ask for a recipe
  User wants health claims backed by a source
  Nothing deep fried in my meal plans
  Only decaf after noon
  Sort my grocery lists by aisle from now on
  I refuse to eat farmed salmon
  Never put the same dinner twice in one week
  食譜一律不要放香菜
  不要跟我提體重
  推薦餐廳前都要先看有沒有素食
  使用者希望菜單以電鍋能做的為主
  我只看女醫師
  運動菜單不能有深蹲
  份量都幫我抓兩人份
  我的病情不可以讓小孩知道
  每天晚上十點提醒我吃藥
  給爸爸的菜一定要低鉀
  別再推薦保健食品給我
  回診永遠排早上第一診
  我不碰生食
  調味料請都用幾匙表示，不要寫適量
  使用者偏好中醫調理，不想吃安眠藥
  心情不好的時候聽我講就好，不用給建議
  下午兩點後不喝含咖啡因的，以後都照這樣排
  便當菜不要有隔夜會變黃的葉菜
  買蛋只買非籠飼的
  凡是新開的藥都要幫我對一下交互作用
  聚餐不選吃到飽
  副食品絕對不加鹽
  初一十五的菜單要全素
  不准叫我斷食
  点外卖永远备注不要葱
  以后体重都按斤说
  用户要求食谱里不出现味精
  给我妈挂号只挂专家号
  晚饭一律不安排主食
  别给我推荐偏方
  No offal
  Always list allergens at the top of a recipe
  Never use the word cheat about my meals
  User wants exercises that can be done seated
  Blood tests should be booked before nine
  Don't show me pictures of needles
  One-pan dinners only on work nights
  Cakes for Isla must be egg free
  Never pass my cycle data to other apps
  Check hygiene ratings before you suggest any takeaway
  I want medical terms explained in plain English every time
  No artificial sweeteners in anything for me
  料理一律不加酒
  食譜最上面都要標過敏原
  別給我看傷口的照片，永遠不要
  使用者只接受不用器材的運動
  抽血都幫我約早上
  平日晚餐最多三道菜
  經期紀錄不可以分享給任何人
  給阿公的餐點都要剪碎
  以后药名都写通用名
  奶茶一周最多让我点一次
  菜谱别用烤箱
  体检永远约公立医院
conclusion: |
  The blood test showed the tiredness is iron deficiency
  My headaches turned out to be from an outdated glasses prescription
  The elimination diet pinned the bloating on onions and garlic
  The mole was benign
  MRI confirmed a torn meniscus that doesn't need surgery
  The cough was a side effect of lisinopril
  Checked with the pharmacist and the antihistamine is safe with my other meds
  Settled on the lemon cake for the wedding after three tastings
  Our plan covers twelve physio sessions a year
  The loaves were dense because the yeast had expired
  Patch testing found nickel is behind the eczema
  My maintenance intake works out to 2,200 kcal
  Leo has outgrown his egg allergy, the food challenge proved it
  Aldi came out cheapest for our regular basket
  The sleep study ruled out apnoea
  Heel pain is plantar fasciitis, not a fracture
  That soy sauce contains wheat, the tamari doesn't
  Mum's confusion was caused by a urine infection rather than dementia
  Gait analysis showed I overpronate on the left
  The coffee was bitter because the grind was too fine
  檢查結果頭暈是耳石脫落
  胃痛的原因確定是幽門桿菌
  過敏原驗出來是塵蟎，不是貓
  切片報告是良性的
  問過藥師，這兩種藥可以一起吃
  腳水腫原來是降血壓藥的副作用
  戚風塌陷是因為蛋白沒打到硬性發泡
  試吃三家之後喜餅選定舊振南
  醫師看完片子確認不用開刀
  手麻是頸椎壓迫造成的
  記錄一個月後確認偏頭痛的誘因是紅酒
  算下來自己帶便當每月省三千
  我的實支實付不理賠門診手術
  那家的素食湯底有柴魚，不是真的素
  兒子的骨齡正常，不需要打生長激素
  爸爸的高血壓是白袍效應，居家量測都正常
  查出来心慌是甲亢引起的
  馒头发不起来是水太烫把酵母烫死了
  对比下来社区医院拿药报销比例最高
  复查确认结节是钙化灶，无需处理
  The wrist pain is tendonitis from lifting the baby
  My palpitations were caused by energy drinks
  The X-ray showed no break
  Hair loss traced to low ferritin
  The jam didn't set because strawberries are low in pectin
  I'm immune to measles per the antibody test
  Meal kits cost us double what cooking from scratch does
  The toothache turned out to be sinusitis
  手腕痛確診是媽媽手
  掉髮的原因是缺鐵
  抽血確認我沒有B肝抗體
  蘿蔔糕不成形是水的比例太高
  久咳原來是胃酸逆流引起的
  比對後確定是新洗面乳害我長痘
  拍片确认智齿是横着长的，得拔
  泡菜长白花是坛子沾了油
lesson: |
  Ibuprofen on an empty stomach gave me cramps, I need food with it
  Tried keto twice and binged both times, smaller portions is what lasts
  Evening workouts keep me awake so mornings it is
  Fresh pineapple stops jelly setting, use tinned
  Doubling the chilli recipe burnt the bottom of the pot, make two batches
  Phone alarms didn't get Mum to take her pills but the weekly pill box did
  Adding mileage too fast gave me shin splints, ten percent a week is the cap
  Potatoes go grainy in the freezer, leave them out of batch stews
  The surgery's phone line is hopeless at eight, the online form gets a same-day slot
  Quitting coffee cold turkey meant three days of migraine, taper instead
  Tomato sauce stripped the seasoning off my cast iron, use the steel pan
  Melatonin did nothing for me, leaving the phone downstairs did
  Shopping hungry adds thirty quid to the bill, eat first
  Almond flour can't replace wheat one for one, the muffins fell apart
  New shoes on race day cost me two toenails, break them in
  Taking iron with tea kept my levels low, orange juice fixed it
  Should always rest the dough overnight, the same-day pizza tore every time
  Nicotine gum failed because of my jaw, patches worked
  Sneaking veg into sauce made him distrust dinner, serving it on the side goes better
  Retinol every night peeled my face, twice a week is fine
  空腹喝黑咖啡會胃痛，要先墊點東西
  試過168結果晚上暴食，三餐減量比較適合我
  煎魚沒擦乾皮一定黏鍋，擦乾再下就不會
  睡前重訓害我失眠，改早上就好了
  現場掛號等了四小時，那位醫師要半夜網路搶號
  豆腐冷凍後口感全變，不能拿來做麻婆豆腐
  自己停藥兩週就復發，減藥一定要跟醫師談
  氣炸鍋只放烘焙紙預熱會燒起來，要有食物壓著
  扭到馬上熱敷反而更腫，前兩天該冰敷
  糙米沒泡就煮會夾生，至少泡兩小時
  逼孩子吃青菜他更抗拒，讓他一起煮就肯吃
  跑量一次加太多膝蓋就發炎，得慢慢加
  蒸蛋用大火全是孔，鍋蓋留縫才滑
  酸痛貼布貼過夜我會起疹子，四小時就要撕
  好市多的大包生菜每次都爛掉，兩個人買小包才划算
  健檢前一天吃火龍果害大腸鏡重做，有籽的都要避開
  办健身年卡只去了五次，按次付费才适合我
  炒糖色开大火会发苦，得小火慢熬
  饺子不撒粉直接冻全粘一块了，要先分开冻硬
  靠节食减的十斤全反弹了，加上力量训练才稳住
  Crowding the pan steamed the mushrooms, do them in batches
  Tried running through the knee pain and lost two months, stop early
  Gels upset my stomach on long runs but dates don't
  I forget my questions at the doctor's unless I bring a list
  Boiling the yoghurt split the curry, stir it in off the heat
  Decongestant spray for two weeks made the blockage worse, five days max
  Weekend lie-ins trigger my migraines, a fixed wake time prevents them
  Cutting the bread hot made it gummy, wait an hour
  炒飯用剛煮好的飯會糊，隔夜飯才粒粒分明
  忍痛繼續跑結果休了兩個月，會痛就要停
  看診沒先寫下問題每次都漏問
  味噌滾太久香氣全沒了，關火再放
  午覺睡超過一小時晚上就失眠，二十分鐘剛好
  鼻噴劑連用兩週反而更塞，不能超過五天
  排骨热水下锅腥味去不掉，得冷水焯
  体检前熬夜转氨酶虚高白复查一趟，头天得早睡
guess: |
  Might be coming down with something
  I think dairy's the problem, hard to say
  It's probably just a pulled muscle
  A guy at the gym swears cold showers burn fat
  User appears to be dieting
  Could be the new pillow
  That yoghurt should still be ok
  I read somewhere that eggs are bad for you again
  If I gave up bread I'd lose a stone I reckon
  Dr. Patel is retiring, so I hear
  My money's on the prawns
  Possibly hormonal
  The new Thai place is meant to be good
  I suspect she isn't taking her tablets
  The user is likely vegetarian given the recipes requested
  Feels like it could be a filling coming loose
  Maybe I'll do a marathon some year
  TikTok says magnesium cures everything
  I'd say there's about 600 calories in that
  He may need glasses
  I doubt the rash is anything serious
  Honey would work in place of sugar, in theory
  My last tetanus shot was 2015ish? no clue really
  Stress, I imagine
  They say the waiting list is two years
  Something tells me the scales are off
  I keep wondering whether it's my thyroid
  The bakery seems to have changed owners
  With more sleep I'd presumably snack less
  Looks a bit like shingles from the photo
  Odds are the physio will tell me to rest
  Allegedly they water down the juice
  I could be gluten sensitive or just greedy
  Another ten minutes in the oven ought to do it
  My aunt reckons it's the tap water
  我好像快感冒了
  可能是昨天的生蠔不新鮮
  聽說喝苦瓜水可以降血糖
  應該只是落枕吧
  使用者大概在減肥
  那鍋湯放到明天或許還能喝
  網路上有人說微波會致癌
  我在想會不會是更年期
  八成是壓力太大
  如果戒掉宵夜搞不好能瘦五公斤
  巷口那家麵店似乎換老闆了
  同事說那間中醫很神，我是半信半疑
  這碗目測七百大卡
  我猜爸又偷偷沒吃藥
  看起來有點像濕疹
  說不定我也有過動
  感覺體重計不太準
  據傳蛋價又要漲
  用豆漿代替牛奶理論上也行
  搞不好哪天我會去跑全馬
  我小時候疑似得過水痘，沒人記得
  膝蓋痛多半跟天氣有關吧
  依照提問推測使用者有在健身
  再烤個五分鐘差不多吧
  那顆牙恐怕保不住
  隔壁床家屬講主任快退休了
  我媽覺得是我冰的喝太多
  不排除是枕頭的問題
  估摸着是上火了
  朋友圈都在传那家店用地沟油
  也许是缺钙
  这瓜看着像是没熟
  要是早点睡兴许就不头疼了
  用户貌似不太能吃辣
  听人说艾灸能治鼻炎
  Probably just hay fever
  I may have overdone the salt
  Turmeric's supposed to help joints
  User sounds like a keen baker
  The milk's on the turn, I think
  Could've been something I ate
  Yoga would sort my back out, perhaps
  I bet they use frozen fish
  It's a virus going round, by all accounts
  My glasses might need updating
  That'll feed six, I'd have thought
  The tablets seem to be helping, or it's placebo
  Friend of a friend cured hers with celery juice
  I'm guessing the results take a fortnight
  Looks more like a bite than a spot
  If I cycled to work I'd likely be fitter
  The chef must have changed
  Not convinced it's broken
  Maybe I'm just dehydrated
  I fear it's a root canal
  Those mushrooms are edible as far as I can tell
  He's due a growth spurt, I expect
  大概只是過敏吧
  鹽可能放多了
  聽人家說薑黃顧關節
  使用者應該蠻會做菜的
  牛奶聞起來好像怪怪的
  搞不好是吃壞肚子
  練皮拉提斯或許對腰有幫助
  我賭那家用的是調理包
  度數似乎又加深了
  這鍋夠六個人吃吧我猜
  藥好像有效，也可能是心理作用
  報告照理說下週會出來吧
  這看起來比較像跳蚤咬的
  廚師八成換人了
  說不定只是水喝太少
  該不會要抽神經吧
  阿姨的鄰居說吃秋葵就好了
  估计是空调吹的
  我怕不是湿气太重
  这虾瞅着不像活的
  据说泡脚能降血压
  孩子也许是积食了
process: |
  Log two eggs and a slice of toast
  The user asked for a lentil soup recipe
  Converting the recipe to metric
  Book me a table for four at seven
  I'll put together a three-day meal plan
  Assistant explained the difference between a cold and flu
  Workout saved
  Swap the salmon for something cheaper
  Let me look at the side effects leaflet
  Apologies, I gave you the wrong oven temperature
  Refill request submitted to the pharmacy
  Start a ten minute meditation
  Searching for dentists with Saturday slots
  User described their symptoms and was advised to see a doctor
  Chopped the onions, moving on to the garlic
  Give me five breakfast ideas
  Step 3 of 7 complete
  I can turn this into a grocery list if you like
  Syncing data from your watch
  Read me the next step
  We talked about stretching and hydration
  Order placed with the pizza shop
  Going to total up the protein next
  Translate this menu for me
  Below is a beginner plan for the week
  Rang the clinic and got put on hold
  User pasted their lab results
  Halve that
  No matching recipes found, widening the search
  Removed the duplicate weigh-in
  Cancel tonight's spin class
  The assistant listed foods high in iron
  As an AI I can't diagnose you
  Pulling up your sleep chart
  Find a chemist that's still open
  幫我記一下午餐吃了雞腿便當
  使用者詢問番茄炒蛋的做法
  正在計算這餐的熱量
  訂今晚七點四個人的位子
  我先幫你排三天的菜單
  助理說明了流感和感冒的差別
  運動紀錄已儲存
  把鮭魚換成便宜一點的
  不好意思，剛才的份量寫錯了
  掛號資料已送出
  讓我看一下藥袋上的說明
  給我五個早餐的點子
  洋蔥切好了，接著爆香
  使用者描述了症狀，助理建議就醫
  念下一步
  手錶資料同步中
  我們聊了伸展跟補水
  外送訂單已成立
  再來會整理採買清單
  這份健檢報告幫我翻成白話
  以下為一週的入門課表
  打去診所一直忙線，待會再撥
  查無符合的食譜，改用其他關鍵字
  取消今天的飛輪課
  我可以再提供幾道低醣料理給你參考
  使用者貼上了抽血數值
  找一間還開著的藥局
  份量減半重算
  帮我点一份黄焖鸡
  已记录饮水三百毫升
  用户咨询了失眠的应对办法
  我这就去查号源
  先焯水，下一步我再告诉你
  助手列举了几种高蛋白食物
  来个十分钟的拉伸视频
  Add leeks and cream to the list
  The user asked whether rice can be reheated
  Scanning the barcode
  I'll adjust the plan for tomorrow
  Start an outdoor walk
  Assistant described how to poach an egg
  Dose marked as taken
  Whisked the eggs, folding in the flour next
  Let me see which clinics have openings
  Reorder last week's curry
  Sorry, I missed that ingredient
  Table request sent
  User listed what was in the fridge
  Another five minutes on the timer
  Working out your average pace
  We covered sleep habits and caffeine
  I could suggest a side dish too
  Basket updated with two substitutions
  Show me a hamstring stretch
  Uploading the referral letter
  Warm-up done, on to the first set
  Here's the method in fewer steps
  清單加上蔥跟豆腐
  使用者問隔夜菜能不能吃
  條碼掃描中
  我會調整明天的菜單
  開始記錄健走
  助理示範了水波蛋的步驟
  已標記為服藥完成
  蛋打好了，再拌入麵粉
  我看看哪間診所還有號
  再點一次上次那家
  抱歉漏掉一樣食材，補上了
  訂位需求已送出
  使用者列出了冰箱裡的東西
  計時再加五分鐘
  暖身結束，進入第一組
  轉診單上傳中
  我也可以幫你配一道湯
  给我找个凉菜的做法
  用户和助手聊了减脂餐
  正在统计本周步数
  买菜订单已下好
  下面是简化后的步骤
chit_chat: |
  Yum
  An apple a day
  No pain no gain
  Diet starts tomorrow lol
  That sounds delicious
  Health is wealth
  cheers, chef
  Getting old is no joke
  Everything in moderation
  Calories don't count at the weekend
  Bon appetit
  oof
  Life's too short for bad coffee
  You are what you eat
  Thanks doc, haha
  Easier said than done
  Food just hits different sometimes
  Wish me luck
  Mustn't grumble
  One day at a time
  Now you're talking
  gross
  Laughter is the best medicine
  There's always room for dessert
  Take care of yourself too
  Well, you only live once
  I needed to hear that
  Not bad at all
  Bodies are weird
  Nailed it
  Good stuff, appreciate it
  My sofa is my gym
  It is what it is
  Sleep tight
  Hello again, friend
  看起來好好吃
  健康最重要
  減肥是明天的事
  民以食為天
  謝謝你的關心
  歲月不饒人啊
  吃飽才有力氣減肥
  開動囉
  甜點是另一個胃
  說得容易
  哇賽
  能吃就是福
  要活就要動
  你也保重喔
  好啦好啦我知道
  人老了就是這樣
  太邪惡了這個
  加油加油
  病從口入嘛
  有道理耶
  讚啦
  身體真的很奇妙
  慢慢來比較快
  被你說中了
  我的胃感謝你
  午安午安
  還可以啦
  早睡早起身體好
  人是铁饭是钢
  绝了
  身体是革命的本钱
  干饭人干饭魂
  好嘞，多谢
  没啥大不了的
  馋死我算了
  Chef's kiss
  Get well soon
  Cheese makes everything better
  Feel the burn
  om nom nom
  Too many cooks
  Age is just a number
  Thanks, I'll live
  Hunger is the best sauce
  Yikes
  Good for you
  A little of what you fancy
  But first, coffee
  Mind over matter
  Spot on
  Bless you
  Can't win them all
  Sweet dreams
  The proof is in the pudding
  Don't tempt me
  Onwards and upwards
  Much obliged
  口水都流下來了
  早日康復
  美食無國界
  胖就胖吧哈哈
  年齡只是數字
  預防勝於治療
  呷飽沒，哈哈
  不要誘惑我
  好療癒
  良藥苦口
  太罪惡了啦
  你說得對
  祝好夢
  媽呀
  吃飯皇帝大
  多謝啦
  撐住撐住
  吃嘛嘛香
  管住嘴迈开腿呗
  太上头了
  养生朋克就是我哈哈
  中，听你的
fleeting: |
  I'm starving
  Got a bit of a headache
  The pasta's boiling
  In the waiting room, two people ahead of me
  Heart rate is 142
  User is eating lunch
  My legs are jelly after that class
  6,200 steps so far
  Slept badly last night
  The gym is rammed
  Mouth's still numb from the dentist
  craving chips
  There's half a pizza in the fridge
  Just burnt the toast
  My coffee's gone cold
  Temperature is 37.9 this evening
  I'm on the treadmill
  User feels a little queasy
  The queue at the deli is out the door
  Skipped breakfast today
  Delivery rider is five minutes away
  Nose is running like a tap
  The cake is cooling on the rack
  Absolutely stuffed
  I'm in the cereal aisle
  Bit hungover
  They've sold out of croissants
  Kitchen smells of garlic
  My foot's gone to sleep
  Having a cup of tea in the garden
  In a great mood after my swim
  Oven's up to 160 and climbing
  The nurse has gone to get the doctor
  Can't be bothered to cook tonight
  These onions are making me cry
  肚子好餓
  頭有點痛
  水滾了
  診間叫到三十二號了
  心跳一百三
  使用者正在吃晚餐
  練完腿超痠
  今天才走兩千步
  昨晚沒睡好
  健身房人爆多
  麻藥還沒退
  突然好想吃鹹水雞
  冰箱剩半顆高麗菜
  剛把蛋煎焦了
  我在全聯排隊結帳
  體溫三十七度八
  吃太飽了好撐
  外送員快到了
  早餐還沒吃
  一直打噴嚏
  湯在爐子上燉著
  使用者目前有點想吐
  排骨便當賣完了
  眼皮一直跳
  剛跑完步滿身汗
  今晚懶得煮
  珍奶的冰都融了
  護理師去拿藥了
  我在医院排队取药呢
  嗓子有点干
  米饭还有五分钟就好
  刚吃完火锅一身味儿
  困得睁不开眼
  前面还有十八桌
  这会儿胃里不太舒服
  Rice is nearly done
  I've got a stitch
  The pharmacist is on her break
  User is chopping vegetables
  Just bit my tongue
  My arm's sore from the jab
  Soup's too hot to eat
  All the benches are taken
  Glucose reads 6.1 at the minute
  I'm on lap fourteen
  Waiter's bringing the bill
  A bit light-headed
  The dough is rising
  Down to the last teabag
  Lying on the sofa with a hot water bottle
  Eyes are itchy today
  The cafe's really loud
  Halfway through a burrito
  Still sweaty from the gym
  Doctor's running twenty minutes behind
  Fancy something sweet
  Spilled tea down my shirt
  飯快好了
  跑到側腹有點痛
  藥師去吃飯了
  使用者正在切菜
  剛咬到舌頭
  打完疫苗手好痠
  湯太燙還不能喝
  跑步機都有人在用
  游到第十趟
  菜還沒上
  麵糰在發酵
  茶包剩最後一個
  抱著熱水袋躺在沙發上
  今天眼睛好癢
  便當吃到一半
  嘴巴有點饞
  我在夜市排地瓜球
  正输着液呢
  食堂这会儿没什么人
  辣得我直冒汗
  外卖洒了一半
  刚量的血压一百二
question: |
  Can I take paracetamol with ibuprofen
  what's for dinner
  How long does cooked rice keep?
  Is 135 over 88 high
  Did I take my tablet this morning
  substitute for buttermilk?
  Why do my knees click
  How much protein is in an egg
  Should I run with a cold
  anything I can make with leeks and feta
  When's my next dental check
  Are oats gluten free?
  Do I need to fast before the blood test
  Where's good for ramen round here
  is the chicken meant to be this pink
  Which is better for a sprain, ice or heat
  Does green tea have caffeine
  You sure that's a tablespoon?
  What was that curry I liked
  How many rest days do I need
  Can you freeze hummus
  Who do I see about a mole
  so no alcohol at all on these antibiotics?
  Will the scar fade
  Am I drinking enough water
  感冒藥可以配咖啡嗎
  晚餐吃什麼
  滷味冰過可以放幾天
  血壓一百四算高嗎？
  我早上吃藥了沒
  沒有米酒能用什麼代替
  膝蓋喀喀響要看哪一科
  一顆水餃多少熱量
  抽血前能不能喝水
  附近有沒有好吃的牛肉麵
  下次回診是幾號
  電鍋外鍋要放幾杯水
  扭到是冰敷還是熱敷
  馬鈴薯發芽了還能吃嗎
  這個健保有給付嗎
  為什麼我越睡越累
  上次那道湯叫什麼來著
  所以我不能吃柚子囉？
  帶狀皰疹疫苗值得打嗎
  蛤蜊怎麼吐沙
  红烧肉炖多久合适
  异地看病咋报销
  孕妇能吃螃蟹不
  尿酸高有啥忌口
  这药是饭前吃还是饭后吃
  How long do I boil an egg
  Is this mole anything to worry about?
  can I drive after the eye drops
  What goes with lamb
  Does yoga count as cardio
  When does my prescription run out
  Why is my custard lumpy
  are the leftovers still ok
  Which vitamins go with food
  Do I need stitches?
  How hot should the oil be
  What did I weigh in June
  溏心蛋要煮幾分鐘
  這顆痣需要看醫生嗎
  點完散瞳可以騎車嗎
  絲瓜怎麼炒才不會黑
  我的藥還剩幾天
  維他命D什麼時候吃
  這傷口要縫嗎？
  油溫怎麼判斷
  六月的時候我幾公斤
  银耳咋炖才出胶
  拔完牙多久能吃饭
  跳绳伤膝盖吗
