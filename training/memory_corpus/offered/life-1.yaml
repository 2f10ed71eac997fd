fact: |
  My mother-in-law lives with us and speaks only Hakka
  I'm a twin
  User's daughter May was born in 2017
  We rent
  The spare key is with Mrs. Okafor across the hall
  I have the kids every other weekend
  Dad can't hear out of his left ear
  User is widowed
  our boiler is a Worcester combi, it's in the loft
  I do the school run on Mondays and Thursdays
  Grandma now lives at Elm Court care home
  My husband works offshore, three weeks on and three off
  The stopcock is behind the washing machine
  I'm colourblind
  Theo is my stepson
  Bins go out Tuesday night on our street
  We have no dishwasher
  The user's sister Hope is a midwife in Leeds
  Our dog is terrified of fireworks
  wedding anniversary is 14 September
  I don't drive
  The house runs on well water and a septic tank
  Thanks to the solar panels we pay nothing for hot water in summer
  My youngest has a stammer and sees a speech therapist weekly
  User lives on the fifth floor with no lift
  Everyone in the family calls my grandfather Pop
  The garage and the freezer share one circuit
  lol yeah I'm the oldest of seven
  Nursery closes at six and charges for every minute after
  Our cat Maybe is deaf
  I go by Sam now
  Birth certificates are in the green folder in the hall closet
  My ex and I share custody of Lily
  The living room window is 180 cm wide
  User's wife is Brazilian and they speak Portuguese at home
  The landlord only takes rent by check
  I was adopted
  My brother Will has power of attorney for Mum
  The back garden faces north and gets no sun after ten
  We host Thanksgiving every year for about twenty people
  Ollie can't sleep without his grey rabbit
  User has two teenage boys
  Our lease forbids drilling into walls
  The babysitter, Noor, charges 15 an hour
  I'm left-handed
  we've got an induction hob so only magnetic pans work
  The furnace takes 16x25x1 filters
  My parents haven't spoken since their divorce
  User's family keeps Shabbat
  The upstairs bathroom has no extractor fan
  我婆婆住在隔壁棟三樓
  我是獨生女
  使用者有一對龍鳳胎
  我家沒電視
  阿公只聽得懂台語
  我先生是消防員，勤一休一
  我們這條巷子垃圾車晚上七點二十到，週三週日不收
  家裡的總開關在鞋櫃後面
  我媽現在定居花蓮
  兒子小名叫好好
  我離婚了
  使用者住在沒有電梯的公寓四樓
  我家用桶裝瓦斯
  外婆的生日是農曆三月初八
  看護阿蒂是印尼人，不吃豬肉
  女兒的安親班六點半關門
  我們家的狗很怕打雷
  戶口名簿收在主臥衣櫃第二層抽屜
  我不會騎機車
  房東陳太太住在溫哥華，只能用LINE聯絡
  每年除夕都在大伯家吃年夜飯
  我爸看不懂英文
  主臥的床是加大雙人，六尺寬
  對啊我家三個都男生
  使用者的弟弟有輕度智能障礙，由她擔任輔助人
  我們社區管理室不代收冷凍包裹
  我養兩隻貓
  小孩平常是我先送去學校再去上班
  陽台朝西，夏天下午曬得很厲害
  我跟公婆同住
  我老婆是越南人
  家裡的車位是機械式的，限高一米五五
  祖先牌位供在二叔家
  保母林阿姨只帶週一到週四
  我家是頂樓加蓋
  使用者排行老么
  妹妹對貓毛過敏所以從來不進我家
  我們結婚紀念日是五月二十號
  備用鑰匙寄放在一樓早餐店
  我是左撇子
  我老家在湖南衡阳
  孩子平时由姥姥带
  用户家里是地暖，没有暖气片
  我爱人常年在外地跑工程
  我们小区不让电动车进电梯
  我是单亲妈妈
  我家户口在海淀
  爷爷不会用智能手机
  家里的猫叫谢谢，是只橘猫
  用户的父母都是退休教师
  My niece stays with us every summer
  We're foster carers
  The water meter is under the front path
  User's partner works nights at the hospital
  Our street needs a parking permit on weekdays
  My son is autistic and hates hand dryers
  The cleaner comes on alternate Fridays
  Mum now uses a walking frame
  Our cottage is listed so the windows can't be changed
  I'm godmother to Freya
  The rabbit has to have his teeth filed twice a year
  There's no mobile signal in our kitchen
  My in-laws live ten minutes away
  The front door lock only turns if you lift the handle
  User has a half-brother in Perth
  We celebrate Diwali at my uncle's
  The hallway paint is Dulux Timeless
  I look after my grandson on Wednesdays
  我是長媳
  我家的水塔每半年洗一次
  使用者的先生在竹科輪班
  外孫每個寒假都來住
  我們大樓管理費一季六千
  公公有失智症，認不得路
  我家沒有浴缸
  我是在眷村長大的
  狗狗的晶片登記在我妹名下
  女兒怕黑，睡覺都要開小燈
  我娘家在雲林種蒜頭
  我們家信基督教，不拿香
  後陽台的插座是220伏特
  打掃阿姨隔週二來
  我哥是聽障，我們用手語溝通
  我家住一楼带个小院
  婆婆每年冬天都去海南住
  用户家的老二是早产儿
  我们楼没通天然气
  我随母姓
constraint: |
  Never schedule anything during the kids' bedtime, 7 to 8
  Don't bring up my father
  Always check with my wife before accepting a dinner invitation
  No photos of the children online, ever
  User wants birthday reminders a week ahead
  Call me Jo
  Keep Sundays free for family
  Cleaning products must be fragrance free
  please stop suggesting gift cards, I hate giving them
  Messages to my ex should be short and only about the kids
  From now on put the school events in the shared calendar
  The kids may have screens only after homework
  No toy guns
  User prefers tradespeople who quote in writing
  Never give the gate code to couriers
  I want chores listed by room
  Texts to Grandpa should be in plain words with no emoji
  Don't run the dryer after ten at night, that's a house rule
  Always try repair before suggesting a replacement
  Use they/them for my eldest
  Never seat Aunt Carol next to Uncle Ray
  Bedtime stories must not have anyone dying in them
  User does not want parenting advice unless she asks
  Only pet-safe plants in this house
  Thank-you notes always go by post, never email
  no deliveries before nine, ever
  Any furniture we buy has to be anchored to the wall
  Remind me every Friday to ring Mum
  I'd rather have one daily digest than lots of pings
  Leave my brother off all group invitations
  晚上九點以後不要傳通知給我
  以後約親戚吃飯都要先問過我太太
  別叫我太太，叫我小芬就好
  小孩的照片一律不能公開
  使用者希望家人生日提前三天提醒
  不要再跟我提相親
  週日固定留給家人，不排任何事
  買家電只考慮一級能效的
  寫給長輩的訊息都要用敬語
  找師傅一定要先看報價單再答應
  送禮絕對不送鐘跟傘
  孩子平日不准玩手機
  我的住址不可以給前夫
  使用者偏好無香味的洗衣精
  從現在起家事清單都照房間分
  農曆七月不排搬家或裝潢
  給阿嬤看的東西字都要放大
  睡前故事不要有鬼
  家裡不能放百合，貓會中毒
  每個月初一十五記得提醒我拜拜
  包裹一律寄超商，不要寄到家
  講重點就好，我一向不喜歡客套話
  午睡時間永遠不要安排人來修東西
  跟老師聯絡都要副本給孩子的爸
  以后别在家族群里替我发言
  给孩子买衣服只要纯棉的
  用户要求所有提醒同时标注农历
  上门维修一律约周六上午
  别催我生二胎，这个话题永远不要提
  快递都放驿站，不要打电话
  Never book tradespeople while I'm home alone
  Always sign family cards from all four of us
  No glitter in craft ideas
  Don't send me Mother's Day promotions
  User wants the porch light on at dusk every day
  Sleepovers only with families we've met
  Check the school calendar before proposing any date
  The dog must never be left more than four hours
  Keep the cameras out of the bedrooms
  Refer to Alex as my partner
  Hand-me-downs should go to my sister first
  Never unlock the door on a voice command from the kids
  不要在小孩面前提離婚的事
  給婆家和娘家的紅包永遠包一樣多
  冷氣一律不低於二十六度
  使用者不希望長輩知道她在做試管
  幫孩子報名任何活動前都要先問他本人
  家裡不點蚊香
  每次颱風前都提醒我清陽台排水孔
  稱呼我的另一半用伴侶
  周末早上九点前别叫我
  老人的事一律先通知我哥
  家里不买带玻璃门的柜子
  孩子的学校名字绝不能对外说
conclusion: |
  The damp in the bedroom comes from a cracked gutter
  Turns out the beeping was the carbon monoxide alarm's end-of-life warning
  We chose Oakfield Primary because it has after-school care
  The sofa won't fit through the door unless the legs come off
  The survey confirmed the fence belongs to the neighbour
  Checked the lease and pets under 10 kg are allowed
  The baby's rash was caused by the fabric softener
  A running toilet accounted for the doubled water bill
  The siblings agreed to split Mum's care costs equally
  The wall between kitchen and dining room is load-bearing
  Mice were getting in through the gap around the gas pipe
  Of the three roofers only Hartley is insured
  The ceiling tested negative for asbestos
  Decided against a second car, car share covers our needs
  The cat stopped using the tray because of the scented litter
  Wifi drops in the kitchen are down to the microwave
  Great-grandfather arrived in Halifax in 1923 according to the ship's manifest
  Our warranty covers the compressor but not labour
  The loft is too low to convert
  It was the dehumidifier tripping the breaker all along
  浴室漏水的原因是樓上防水層破了
  查過租約，提前解約要賠一個月租金
  最後決定讓女兒念公幼，因為走路五分鐘就到
  半夜的怪聲原來是水錘造成的
  電費暴增是那台老冰箱害的
  三兄妹談好了，媽媽每家輪流住四個月
  師傅看過確定那面是剪力牆，不能打
  爸爸經評估是長照第四級，可以申請居服
  貓亂尿是膀胱炎引起的
  量過了，電梯進不了三人座沙發
  螞蟻是從冷氣管線的洞進來的
  鑑界結果圍牆在我們的地上
  比較三家月子中心後選了禾馨，因為有小兒科駐診
  寶寶夜哭的原因是牛奶蛋白過敏
  外牆修繕依規約由管委會負擔
  熱水忽冷忽熱是水壓不足，跟熱水器無關
  暖气不热是因为过滤网堵了
  核实过了，这套房对口的是实验二小
  新房甲醛超标的源头是定制衣柜
  两家商量定了，过年一年去一边
  The draught comes from the unsealed loft hatch
  Our address falls outside the Northgate catchment
  The oak is under a preservation order, the council confirmed
  Ben's reluctance to go to school traced back to the noisy bus
  The stair carpet damage is moths
  We agreed the piano goes to my sister
  The dog's itching is a chicken allergy
  A heat pump won't work here without new radiators
  廚房的臭味查出來是排水管沒有存水彎
  跳電是因為烤箱和電鍋共用同一迴路
  家族會議決定祖厝不賣
  女兒不想上學的原因是午睡被罰站
  地板隆起確定是熱脹冷縮，底下沒漏水
  驗屋確認主臥窗框滲水，由建商負責
  洗衣机晃得厉害是运输螺栓没拆
  问清楚了，加装电梯我家要摊三万
lesson: |
  Sticker charts backfired with Ella, letting her pick between two options works
  Bleach only hid the bathroom mould, it came back until we replaced the sealant
  Tried moving bedtime later and he just woke up crankier at the same hour
  Phoning the landlord gets nowhere, he acts when it's in an email
  Vinegar etched the marble, use plain soap on that counter
  Adhesive hooks pull the paint off our walls so use the picture rail
  Surprise visits upset Dad, ringing the day before keeps him calm
  The wool blanket shrank at 40 degrees, cold wash only
  Should have measured the stairwell, the wardrobe had to go back, so measure before ordering
  Hiding the pill in cheese fails because the dog spits it out, peanut butter works
  Twenty kids was too many for a party in this flat, eight is the limit
  Drain cleaner did nothing for the shower clog but a plastic snake cleared it
  Painting over the stain without primer let it bleed through in a week
  A shared chore app died because nobody opened it, the fridge whiteboard stuck
  Naps after four wreck her night sleep
  The robot vacuum chokes on the rug tassels unless they're tucked under
  Bringing up money at family dinners always ends in a row, do it one to one
  Cheap bin bags split on the stairs, the heavy duty ones are worth it
  Leaving the heating off while away burst a pipe, keep it at 12
  Ultrasonic repellers were useless, steel wool in the holes stopped the mice
  用吼的叫兒子寫功課沒用，設計時器他反而會動
  壁癌直接油漆蓋掉三個月又冒出來，要先做防水
  試過讓寶寶哭到睡，結果吐了一床，陪睡慢慢退才有效
  跟房東口頭講都不算數，要留文字紀錄
  無痕掛勾在我家浴室磁磚黏不住，要用吸盤式的
  直接勸爸爸戒菸只會吵架，請孫女去講才聽
  羽絨被用烘衣機高溫烘會結塊，低溫加網球才蓬
  貓藥混在罐頭裡牠整碗不吃，用餵藥器比較快
  過年前才約打掃根本約不到，十一月就得訂
  噴殺蟲劑治不了蟑螂，點凝膠餌劑才絕跡
  上次沒先量門寬冰箱被退貨，買大家電要先量動線
  小孩下午喝奶茶晚上就不睡，改給麥茶就沒事
  除濕盒對衣櫃不夠力，包包照樣發霉，得開除濕機
  教阿嬤用語音輸入失敗，她還是直接視訊最順
  木砧板進洗碗機會裂，只能手洗
  搬家紙箱裝滿書根本搬不動，書要用小箱
  找熟人装修不签合同吃了大亏，再熟也得签
  回南天开窗越开越潮，关窗开除湿才管用
  给孩子一次报四个班他全都抵触，两个是上限
  找物业催了没用，打12345才有人来修
  Asking my teen how school was gets nothing, he talks in the car
  Steam mopping lifted the laminate, use a damp cloth
  Tried decluttering the whole house in a weekend and gave up, one drawer a day works
  Five-minute warnings stopped the playground meltdowns where bribes failed
  Putting the cats together on day one caused a fight, swap scents first
  Correcting Gran's memory distresses her, go along with it
  Masking tape left a week took the paint with it, pull it the same day
  Unlabelled uniform never comes back from that school, name everything
  趁媽媽不在丟她的東西結果大吵，要陪她一起整理
  戒尿布太早開始只是天天洗床單，等他會說再練
  矽利康沒刮乾淨就補，一個月又發霉
  在群組問大家哪天有空永遠喬不攏，直接給兩個日期投票
  狗亂叫時罵牠叫更兇，不理牠才會停
  紗窗用高壓水沖會破，用海綿擦就好
  辅导作业时坐旁边盯着反而更磨蹭，写完再查效果好
  装修时插座留少了到处拉线，每面墙都该留
guess: |
  I think the neighbours might be moving
  Maybe the baby is teething
  The smell could be coming from the drain
  Apparently the school is getting a new head
  User seems to have a strained relationship with her sister
  Mum's probably just lonely
  If we had a third we'd need a bigger car
  Someone at the playground said that nursery is closing
  I bet he forgot to lock the shed
  Sounds like a loose belt on the dryer
  The roof has another five years in it, at a guess
  wouldn't surprise me if the landlord sells
  My gut says the dog ate it
  Word is they're building flats on the old car park
  The user may have children
  Could be termites, could be nothing
  I reckon Jake has a girlfriend
  We might get a puppy one day
  Her birthday is in March or April, can't remember
  Supposedly conkers keep spiders away
  Chances are the in-laws will want to stay over
  I have a feeling the cleaner is going to quit
  That crack looks like settling to me but what do I know
  Perhaps he'd sleep better in his own room
  Judging by the late messages, user is a night owl
  Rumour has it the couple at number 9 split up
  Suppose we knocked that wall through, the kitchen would be brighter
  The fuse box is presumably original
  Not sure the warranty still applies
  Grandad was a spy, or so the story goes
  It should fit, I haven't measured though
  Ten to one the keys are in her other coat
  She'll likely grow out of it
  I'm half tempted to move to the coast
  For all I know the attic is full of bats
  隔壁好像要搬走了
  寶寶可能在長牙
  聽說那間幼兒園老師流動率很高
  我猜是馬桶的止水皮壞了
  使用者似乎跟婆婆處得不太好
  兒子八成交女朋友了
  如果生第二胎大概就得換房子
  房東搞不好明年會漲租
  樓下阿姨說這一帶要都更，不知道真的假的
  鑰匙應該在我媽那邊吧
  感覺貓咪是在吃醋
  說不定是冷媒不夠
  我看他是不想回來過年
  這台洗衣機頂多再撐一年吧
  印象中表姊是屬兔的，不太確定
  據說床頭對門會睡不好
  該不會是白蟻吧
  要是當初買三房就不會這麼擠了
  從語氣判斷使用者或許是位媽媽
  弟弟十之八九又跟爸借錢了
  總覺得保母有事瞞著我們
  哪天也許會搬回南部
  樓上那個聲音像是在拖椅子
  有人在傳管理費要調
  小孩長大自然就會好了吧
  我懷疑是狗把遙控器叼走的
  看起來不像漏水，也難講
  阿姨多半不會來
  估计是楼上装修震的
  听邻居讲物业要换了
  孩子兴许是被同学欺负了
  没准儿我姐今年就结婚
  这墙八成是空心的
  用户大概住在北方
  万一老人不适应城里，恐怕还得送回去
  The fox probably got in under the gate
  I reckon my sister's pregnant
  Next door's extension can't be legal, surely
  Dad might agree to a stairlift
  User presumably owns their home
  The teacher's leaving at Easter, or so Jack claims
  Could be a wasp nest up there
  I have a sneaking suspicion he's skipping practice
  A rug would make it feel warmer, maybe
  The parcel's likely gone to the wrong house
  If we moved, the kids would adjust, I think
  That stain looks old, hard to tell
  They'll be engaged by summer, mark my words
  I gather there was some falling-out
  The fridge seems to be on its way out
  Perhaps the cat has a second family
  It's the wiring, at a wild guess
  Mum sounded off, could've been the line
  The twins may end up in different classes
  I've heard bamboo wrecks foundations
  My theory is the toddler hid it
  Whoever lived here before must have smoked
  姊姊好像懷孕了
  天花板上可能有老鼠
  包裹八成被鄰居拿錯
  聽管理員講對面要蓋大樓
  爸也許會願意請看護吧
  我猜他又把水壺忘在學校
  使用者看來是自己一個人住
  換個窗簾說不定會涼一點
  他們倆遲早會結婚吧
  冰箱感覺快不行了
  導師似乎下學期要調走
  前屋主想必有養狗
  要是跟公婆住大概天天吵
  媽媽聲音怪怪的，不曉得是不是感冒
  這塊污漬像是醬油
  小姑恐怕不太高興
  據說搬家要挑單日
  我总觉着阿姨干不长
  对门大概是租出去了
  八成是孩子乱按的
  听说这片儿要拆迁
  老爷子没准儿是想家了
process: |
  Remind me to take the chicken out at four
  Added bin bags to the shopping list
  The user asked how to get crayon off a wall
  Text Dan that I'm outside
  I'll look up plumbers near you
  Turning off the living room lights
  Assistant suggested three birthday party themes
  Set a timer for twenty minutes
  Let me check the family calendar
  Sorry, I mixed up your two daughters
  Drafted a note to the teacher and sent it for review
  Write a short poem for Nana's card
  Thermostat set to 20
  First I'll list the rooms, then the chores for each
  Called the electrician, no answer
  We went over options for the spare room
  Would be happy to make a packing list for the move
  play something quiet for the baby
  Comparing four washing machines
  Invitation sent to 12 guests
  Make it sound less angry
  User shared a photo of a leaking tap
  Next step is to pick a paint colour
  Here's the revised chore chart
  Move the vet to Thursday
  The conversation covered toddler tantrums and naps
  Still waiting for the doorbell camera to respond
  Found 8 babysitters in the area
  Cancel that last alarm
  I've reworded the message to your landlord
  Halfway through sorting the family photos
  Order more dog food
  User thanked the assistant and ended the chat
  Robot vacuum returned to dock
  Reading the dishwasher manual for the error code
  等等提醒我收衣服
  已將衛生紙加入購物清單
  使用者詢問怎麼清洗冷氣濾網
  幫我跟老公說我晚點到
  我來查一下附近的水電行
  客廳的燈已關閉
  助理提供了三種抓周的布置方式
  設一個十五分鐘的鬧鐘
  抱歉，我剛剛把日期弄錯了
  先列出要搬的家具，再來估車
  寫一段母親節卡片的話
  正在比對三款除濕機
  打給房東了，沒人接
  這次對話主要在聊小孩的作息
  需要的話我可以整理成表格
  放一首兒歌
  語氣改委婉一點
  邀請訊息已傳到家族群組
  使用者上傳了一張牆壁的照片
  接下來處理聯絡簿的回覆
  以下是大掃除的分工草稿
  把獸醫改到禮拜四
  找到五間符合條件的托嬰中心
  相簿整理到一半
  冷氣開二十六度
  剛才那個提醒取消
  我重新念一次清單給你聽
  雙方討論了客房要怎麼布置
  帮我叫个开锁师傅
  扫地机器人已开始清扫
  用户让助手写一条给班主任的请假消息
  稍等，我翻一下说明书
  把窗帘拉上
  已为您生成搬家清单
  下一步核对宾客名单
  Put the dentist in for the 9th
  The user asked about baby-proofing stairs
  Locking the front door
  I'll write up the babysitter notes
  Tell the kids dinner's ready
  Assistant offered tips on limescale
  Reminder snoozed
  Measured the alcove, shelves next
  Let me find the warranty email
  Draft a complaint about the bins
  Oops, wrong list, moving it over
  Three quotes requested
  User dictated a message to her aunt
  Dim the lamp
  Going through the guest list again
  We brainstormed names for the kitten
  I can print that for the fridge
  Meter reading submitted
  Ring Grandma
  Checking the council website
  Stripped the beds and started on the bathroom
  Here's a shorter version of the toast
  打給阿嬤
  使用者問了嬰兒床怎麼挑
  大門已上鎖
  我來擬一份給保母的交代事項
  叫小孩下來吃飯
  助理提供了除水垢的方法
  提醒已延後十分鐘
  尺寸量完，再來挑層板
  我找一下保固的信
  寫封信給管委會
  放錯清單了，我馬上移過去
  已向三家廠商詢價
  燈調暗一點
  賓客名單再對一遍
  剛剛一起想了小貓的名字
  瓦斯度數回報完成
  這是精簡過的致詞稿
  把热水器打开
  用户口述了一条给舅舅的消息
  正在查询物业电话
  报修单已提交
  我再给您换个说法
chit_chat: |
  Morning!
  Kids, eh
  Home is where the heart is
  aww that's so sweet
  You're a lifesaver
  They grow up so fast
  Never a dull moment in this house
  haha my mum would love you
  Right then
  Family is everything
  Night night
  The laundry never ends
  ok cool
  Well that's just typical
  Happy wife, happy life
  Cats will be cats
  Thanks a bunch, talk later
  It takes a village
  oh no
  Same old same old
  You can't pick your relatives
  I swear socks have legs
  That's one way to put it
  Merry Christmas to you too
  Bless him
  There's always something
  Good to be back
  We'll get there in the end
  ugh, Mondays
  Some things never change
  Nice chatting with you
  A tidy house is a tidy mind
  Fair enough I suppose
  Story of my life
  What a palaver
  早安啊
  家家有本難念的經
  哈哈哈太可愛了吧
  謝啦你最好了
  小孩真的長很快
  好喔
  當媽的都是這樣啦
  家和萬事興
  晚安，明天聊
  家事永遠做不完
  傻眼
  唉，一言難盡
  有你真好
  兒孫自有兒孫福
  貓就是貓
  嗯嗯了解
  新年快樂，恭喜發財
  日子還是要過
  你比我老公還貼心
  就那樣囉
  天下父母心
  真是夠了
  好久不見耶
  平安就是福
  笑死我了
  人多就是熱鬧
  不好意思一直麻煩你
  說來話長啦
  哎哟我的妈呀
  金窝银窝不如自己的狗窝
  行吧行吧
  过日子嘛
  辛苦你啦，回见
  谁家不是这样呢
  这事儿闹的
  Boys will be boys
  Home sweet home
  Sleep is for the weak, haha
  How lovely
  Mother knows best
  You're too kind
  Blood is thicker than water
  Chaos as usual
  Righto
  Dogs are the best
  The days are long but the years are short
  oh for goodness sake
  Happy Friday
  Send help lol
  That made me smile
  Families are complicated
  Evening all
  Many hands make light work
  Tell me about it
  Bye for now, love
  We do our best
  Such is life
  家是避風港
  養兒方知父母恩
  好溫馨喔
  你人真好
  手心手背都是肉
  每天都像打仗哈哈
  收到收到
  狗狗最棒了
  我的老天鵝
  遠親不如近鄰
  誰叫我是媽媽呢
  清官難斷家務事
  母親節快樂
  習慣就好
  就是說啊
  家有一老如有一寶
  改天再聊囉
  神兽啊神兽
  都不容易
  哈哈可太逗了
  借你吉言
  没毛病
fleeting: |
  The baby is asleep on me
  I'm in the school car park
  It's pouring outside
  Washing machine has 12 minutes left
  User is folding laundry
  The kids are at each other's throats this morning
  We're out of milk
  Husband's stuck in traffic
  The dog just rolled in something
  so tired tonight
  There's a van blocking the drive
  The plumber is upstairs
  It's 17 degrees in the hallway
  Mum's on the other line
  Phone's on 4 percent
  The house is quiet for once
  User is annoyed with her brother at the moment
  Parcel is three stops away
  Next door are having a barbecue
  Can't find my glasses
  The cat is sitting on my keyboard
  Power's been out for ten minutes
  Just got in
  Sink is full of dishes
  Ella has the hiccups
  Waiting for the kettle
  The floor's still wet
  Everyone's watching a film in the other room
  I've got paint all over my hands
  Somebody's at the door
  Feeling a bit weepy after drop-off
  The back door is open
  Grandad's dozed off in his chair
  Bath is running
  Home alone this evening
  寶寶剛睡著
  我在校門口等小孩
  外面雨下超大
  洗衣機還剩十分鐘
  使用者正在拖地
  兩個小的又在搶玩具
  家裡衛生紙用完了
  老公還塞在路上
  垃圾車來了
  今天累到不想動
  師傅在廚房修水管
  客廳現在二十九度
  我媽在旁邊碎念
  手機快沒電了
  樓上在鑽牆好吵
  貓趴在我腿上
  剛到家
  找不到遙控器
  水槽堆了一堆碗
  電梯在保養，等半天了
  剛剛有地震，晃了一下
  使用者此刻有點生先生的氣
  衣服還沒乾
  門鈴在響
  今晚家裡只有我一個
  女兒在洗澡
  房間有一隻蚊子
  阿公出去散步了
  我在楼下遛狗呢
  快递小哥到门口了
  娃这会儿正闹觉
  屋里有点闷
  刚跟我妈拌了两句嘴
  外头起风了
  用户正在哄孩子睡觉
  The toddler's under the table
  Smoke alarm's going off
  I'm up a ladder
  My sister just pulled up
  It's snowing here
  User is wrapping presents
  Lego all over the floor
  The hot water's run out
  Dog's at the groomer till three
  Kids are in the bath
  Feeling frazzled
  The lift is on its way down
  Someone's mowing outside
  Dishwasher's mid cycle
  My wife's popped to the shop
  Windows are all steamed up
  Baby's finally stopped crying
  I'm still in my pyjamas
  There's a spider in the sink
  We're sitting down to eat
  Ice cream van's outside
  The hallway's full of shopping bags
  弟弟躲在桌子底下
  我站在梯子上
  姊姊剛到樓下
  外面在打雷
  使用者正在包禮物
  積木撒了滿地
  熱水被用光了
  狗狗在美容院洗澡
  被小孩吵得有點煩
  里長在廣播
  太太去巷口買東西
  寶寶終於不哭了
  我還穿著睡衣
  廟會的隊伍剛好經過
  隔壁在煎魚好香
  棉被晾在頂樓
  全家都在客廳看電視
  楼道里有人在搬东西
  孩子他爸还没到家
  窗外飘雪花了
  我手上全是泡沫
  猫正扒拉门呢
question: |
  When is bin day
  How do I get a toddler to brush her teeth?
  what should I get my dad for his 70th
  Is it normal for a boiler to click
  Did I lock the back door?
  any idea why the cat keeps yowling at night
  Can dogs eat grapes
  Who's picking up Theo on Friday
  How often do gutters need clearing?
  Where did we put the Christmas lights
  is seven too young for a sleepover
  Does the landlord have to fix the oven?
  best way to get wine out of carpet
  Which is quieter, the Bosch or the Miele
  Do you remember my sister's address
  How much pocket money do ten-year-olds get
  Should we repaint before selling?
  you got anything for a rainy afternoon with twins
  Why does the bathroom smell of eggs
  Are we free on the 14th
  so the nursery is shut all of August?
  What size duvet goes on a king bed
  Have the kids had their flu spray yet
  Mum's birthday is the 3rd, right?
  How long does gloss take to dry
  今天有收回收嗎
  小孩不肯刷牙怎麼辦
  爸爸七十大壽送什麼好
  熱水器一直點不著是為什麼
  我有沒有關瓦斯
  狗可以吃芭樂嗎？
  禮拜五誰去接妹妹
  冷氣多久要洗一次
  滿月紅包包多少
  戶口名簿放哪去了
  幾歲可以自己睡
  馬桶壞掉是房東要修還是我
  你還記得我姊的生日嗎
  拜地基主要準備哪些東西
  滾筒跟直立式哪個好用
  所以幼兒園寒假不開喔？
  媽媽的表哥要怎麼稱呼
  有推薦的搬家公司嗎
  貓一直叫是不是發情
  那下週六呢
  暖气费啥时候交
  孩子上户口要带什么材料
  墙上的霉点咋去掉
  请个月嫂得多少钱
  这周末咱家有安排没
  How do you bleed a radiator
  Is the cleaner coming this week?
  what time's parents' evening
  Can kittens have milk
  Who has the spare key
  Why won't the baby settle
  Do pizza boxes go in recycling
  did the parcel come
  Which bulb fits the hall lamp
  Are bunk beds safe at five?
  Whose turn is it to cook
  Where's the nearest tip
  紗窗怎麼拆
  打掃阿姨這週會來嗎
  家長會幾點
  小貓能喝牛奶嗎
  備用鑰匙在誰那
  舊床墊要怎麼丟
  包裹到了沒
  今天輪到誰洗碗
  入厝要送什麼？
  燃气费在哪儿交
  娃老咬指甲咋办
  今天车限号吗
