fact: |
  I'm a welder
  The plant runs three shifts
  Line two makes bottle caps
  Our warehouse has six docks
  User drives a refrigerated lorry
  Spare dies are kept in cage B
  The press is rated at 200 tonnes
  We ship through Rotterdam
  Shutdown week falls in May
  Marta leads quality control
  Our forklifts are electric
  The depot gate is four metres high
  I hold a hazmat licence
  Resin comes from a supplier in Ohio
  Each pallet takes forty-eight cartons
  We now use SAP for inventory
  The north run covers eleven stops
  Dock five has no leveller
  User is a production planner
  Our customs broker is Hartley's
  The check weigher sits after the sealer
  Night shift starts at ten
  The fleet is nine vans
  Castings have a six-week lead time
  We're ISO 9001 certified
  The mezzanine holds slow movers
  Only Gus is trained on the boiler
  Our biggest client builds tractors
  Carrier pickup is daily at four
  The lathe is imperial
  Temps may use the staff canteen
  I work permanent nights
  The cold store is kept at minus twenty
  Batch codes begin with the week number
  Our trucks have tail lifts
  The paint shop has its own compressor
  Returns go to the Derby depot
  The factory is unionised
  我是車床師傅
  工廠採四班二輪
  二線專做瓶蓋
  倉庫有六個碼頭
  使用者開冷凍車
  模具放在B區料架
  我們都從台中港出貨
  每年二月歲修
  品管主管是阿宏
  堆高機都是電動的
  廠區大門限高四米
  我有大貨車駕照
  塑膠粒跟台塑買
  一板放四十八箱
  現在ERP都用鼎新
  北區路線有十一個點
  使用者是生管
  報關行是長期配合的聯興
  大夜班十點交接
  車隊共九台
  鑄件交期六週
  本廠通過ISO認證
  只有老吳會看鍋爐
  最大客戶做自行車
  貨運每天四點來收
  我固定上夜班
  批號前兩碼是週次
  電鍍都外包給彰化廠
  宿舍在廠房後面
  好運來是我們的回頭車行
  我是叉车工
  总仓在昆山
  车间有十二台注塑机
  用户跑长途货运
  我们厂包吃住
  钢材走水运
  质检归老赵管
  公司现在只做出口单
constraint: |
  Always lock out before clearing a jam
  Never stack pallets more than three high
  Drawings must be in millimetres
  Check tyres before every trip
  No lone working in the freezer
  Quote freight per pallet, always
  User wants downtime reported in minutes
  Don't route trucks through the village
  Every batch needs a retained sample
  No gloves near the lathe
  Photograph each load before sealing
  Drivers should never unload unaccompanied
  From now on, scrap gets weighed
  Never mix lots in one carton
  Keep acids apart from bleach
  Overtime needs my written approval
  Always run a first-article inspection
  Don't call drivers while they're moving
  User prefers rail for inland freight
  Ear defenders are mandatory in stamping
  Use heat-treated pallets for exports
  Never ship without a packing list
  Safety stock must cover two weeks
  No changeovers on night shift
  Visitors stay inside the yellow lines
  Write work instructions with photos
  Delivery times always in 24-hour format
  Never leave parcels with neighbours
  Rejects go in red bins only
  Don't substitute bolts without engineering sign-off
  Chock the wheels at every dock
  Fragile goods always ride on top
  Report every near miss
  Air freight only with customer approval
  Shift reports should fit one page
  Never share our drawings with brokers
  Count cartons before signing, every time
  排除卡料前一定先斷電
  棧板不得疊超過三層
  圖面一律用公制
  出車前都要看胎壓
  冷凍庫禁止單獨作業
  運費固定按板報價
  使用者要求停機以分鐘計
  大車不要排進市區
  每批都要留樣
  操作車床不准戴手套
  封櫃前務必拍照
  以後廢料都要過磅
  不同批號不能混裝
  加班要經過我簽核
  開線一定先做首件
  司機開車時別打給他
  沖壓區必須戴耳塞
  出口只用燻蒸棧板
  安全庫存至少兩週
  夜班不換模
  訪客不可越過黃線
  作業指導書要附越南文
  包裹不可以交給鄰居
  不良品只能放紅籃
  出貨永遠先進先出
  圖檔絕不外流
  使用者偏好海運
  日報不要超過一頁
  簽收前一律點清箱數
  车间严禁吸烟
  不许超载
  动火必须先开票
  用户要求报表按班组分
  易碎品一律打木架
  连续开车不得超四小时
  换料必须经工艺确认
  交接班都要留记录
conclusion: |
  The burrs came from a worn punch
  Packing is the line's bottleneck
  Rail is cheaper beyond 600 kilometres
  The leak was a perished O-ring
  We chose Linde for the forklifts
  Mispicks cluster in aisle nine
  Warping was caused by uneven cooling
  Customs held it over a wrong HS code
  The trial run confirmed a 38-second cycle
  A third shift wouldn't pay back
  Damage happens at the hub, tracking showed
  The motor tripped from a seized bearing
  Supplier B's steel failed hardness testing
  Rerouting saved twelve percent on diesel
  The slab can't carry the new press
  Stock gaps came from unbooked scrap
  Air leaks waste a fifth of compressor output
  The weld check cleared the whole design
  Rust was due to container condensation
  Two vans cover the county adequately
  Late dispatches trace to afternoon order cutoffs
  The gauge, not the parts, was wrong
  Settled on Gdansk as the entry port
  Repairing the oven beats replacing it
  The May rejects all came from cavity four
  Double-wall cartons passed the drop test
  Labels peeled because the bottles were oily
  Electric vans can't manage the hill route
  Night yield matches days once mix is counted
  Scanner dropouts came from the steel racking
  The carrier overbilled on volumetric weight
  Robot palletising pays back in three years
  The vibration was shaft misalignment
  Forty-foot containers fit 22 of our crates
  Demurrage arose from late paperwork
  Colour drift follows the pigment lot
  The conveyor fault was a dirty photo-eye
  毛邊是沖頭磨損造成的
  瓶頸在包裝站
  漏油原因是油封老化
  堆高機最後選了豐田
  揀錯貨集中在第九排
  翹曲是冷卻不均所致
  卡關是稅則號列報錯
  試跑確認週期三十八秒
  加開大夜不划算
  破損都發生在轉運站
  馬達跳脫是軸承咬死
  乙廠鋼材硬度不合格
  改路線省了一成油錢
  樓板承重不夠放新機
  帳料不符是報廢沒登錄
  生鏽源自貨櫃結露
  南區兩台車就夠
  問題在量具，不在零件
  烤爐修比換划算
  不良品全出自第四穴
  五層箱通過落摔測試
  電動車續航跑不了山線
  掃描器斷訊是料架遮蔽
  貨運行確實多算了材積
  機械手臂三年可回本
  震動查出是軸心偏了
  色差跟著色母批次走
  看過紀錄確定是人為誤觸
  延滯費是文件晚到造成的
  虚焊是炉温偏低导致的
  整车比零担便宜两成
  爆仓根源是分拣口太少
  最终定在宁波港出货
  气孔来自砂型太湿
  核算下来自建车队不合算
  停线是传感器积灰引起的
  丢件查实发生在中转场
lesson: |
  Speeding up the belt only raised scrap
  Cheap stretch wrap snaps in the cold
  Skipping warm-up ruins the first fifty parts
  Tried car satnav; it sent trucks under low bridges
  Overgreasing blew the bearing seals
  Undried nylon moulds with streaks
  Friday port deliveries incur weekend storage
  Overhanging cartons get crushed; keep them flush
  Single sourcing stopped us for a month
  Check the fuse first; we wasted a motor
  Paper pick lists caused errors, scanning fixed it
  Painting in humid weather blisters
  Piece rates hurt our quality
  Measuring hot parts gives false readings
  Loading in order number wasted hours; load by stop
  Tape won't stick to dusty cartons
  Resetting the PLC wipes the counters
  Should have booked containers before Lunar New Year
  Pressure washing killed the sensors
  Similar SKUs side by side get mispicked
  Twelve-hour shifts increased accidents
  Reused pallets collapsed under drums
  Calling ahead avoids failed deliveries
  Dry cutting stainless burns the inserts
  Floor tape lifts under forklifts; paint instead
  Verbal spec changes never reach nights
  Running batteries flat shortened their life
  Reefers can't cool warm cargo; pre-chill it
  Changing two settings together hid the cause
  Lowest-bid hauliers kept missing slots
  Annual counts found errors too late
  Impact guns strip these threads; hand-torque them
  Postponing maintenance cost us a gearbox
  Ratchet straps cut boxes without corner guards
  Inkjet labels run in rain; use thermal transfer
  Welding over galvanising leaves pores, grind first
  Sampling only top layers missed the damage
  輸送帶調快只會增加不良
  便宜膠膜低溫會斷
  沒暖機前五十件都報廢
  試過轎車導航，大車會卡涵洞
  黃油打太多會撐破油封
  尼龍沒先烘會有銀紋
  紙箱超出棧板會被壓壞
  只靠一家供應商斷過料
  先查保險絲，上次白換馬達
  濕度高噴漆會起泡
  論件計酬讓品質變差
  工件還熱就量會不準
  沒照路順裝車會卸很久
  重置PLC會清掉計數
  過年前才訂艙根本訂不到
  高壓水槍會沖壞感測器
  相似料號放隔壁容易拿錯
  舊棧板撐不住鐵桶
  送貨先打電話才不會撲空
  乾切不鏽鋼很傷刀
  地貼會被輾爛，改用油漆
  口頭改規格傳不到夜班
  貨沒預冷上車降不了溫
  一次調兩個參數找不出原因
  最低價車行老是遲到
  氣動扳手會鎖到滑牙
  拖延保養賠掉一顆齒輪箱
  綁帶不加護角會勒破箱
  只抽驗上層會漏看破損
  电瓶用光再充坏得快
  镀锌层不磨就焊会出气孔
  喷墨面单淋雨就花
  赶工跳过首检返工更费时
  临时工不培训错分率很高
  试过拼车发货，时效没保障
  冬天不换柴油标号会趴窝
  重货全装车尾容易甩尾
guess: |
  The bearing's probably on its way out
  Maybe it went on the wrong truck
  I hear the port's going on strike
  Sounds like a loose belt
  Could be a bad batch of resin
  They reckon diesel will drop
  Night shift likely changed the settings
  Apparently we're getting robots
  The container might clear by Monday
  I bet the driver got lost
  Word on the floor is layoffs
  That crack looks like fatigue
  A bigger hopper would perhaps help
  I doubt the rack can take it
  Someone said the carrier's going bust
  User suspects the gauge has drifted
  Twenty pallets, give or take, unconfirmed
  If we moved inland rent might halve
  Smells like burnt wiring
  The order may get pulled
  Supposedly the new alloy is tougher
  My money's on the valve
  Customs must be backed up or something
  I'm not convinced it's operator error
  The seal seems tampered with
  Wonder if humidity plays a part
  Chances are it's still at the hub
  Talk is they'll move production to Mexico
  It should hold, hopefully
  Presumably the label fell off
  Had we left earlier we'd likely have made it
  The auditor is rumoured to be strict
  Possibly a software glitch in the sorter
  I think Ravi had the key, maybe
  Freight rates look set to climb
  Feels a bit overweight to me
  Either the pump or the filter
  The mould could last another year
  A driver told me the bridge might shut
  Bonuses are unlikely, I'd say
  At a guess, two days' work
  The supplier appears to be stalling
  Suppose demand doubled, we'd struggle
  Perhaps rats chewed the cable
  I dare say it was miscounted
  軸承可能快壞了
  大概上錯車了
  聽說港口要罷工
  聽聲音像皮帶鬆了
  搞不好是原料有問題
  油價應該會跌吧
  八成是夜班動過參數
  據說要導入機器人
  貨櫃也許週一會放行
  我猜司機迷路了
  廠裡在傳要放無薪假
  裂痕看起來像金屬疲勞
  換大料斗或許有用
  料架恐怕撐不住
  有人說那家貨運快倒了
  使用者懷疑量具跑掉
  差不多二十板吧，沒數
  如果搬去南部說不定較省
  聞起來像電線燒焦
  這張單怕是會被抽掉
  新合金好像比較耐磨
  我賭是電磁閥
  封條疑似被動過
  該不會跟濕度有關吧
  多半還在轉運站
  風聲是產線要移去越南
  照理說撐得住吧
  標籤想必是掉了
  稽核員似乎很嚴
  運價看樣子還會漲
  感覺有點超重
  不是幫浦就是濾網吧
  模具興許還能撐一年
  年終我看不樂觀
  廠商像是在拖時間
  印象中鑰匙在阿國那
  估摸着得干两天
  没准是老鼠咬了线
  听说高速要封
  八成是数错了
  厂子貌似要搬
  这批货悬，怕是赶不上
  可能压在分拨中心了
  据传要换厂长
  我觉着是刀钝了
process: |
  Tracing the shipment now
  Move those pallets to bay three
  I'll recalculate the load plan
  The user asked about freight classes
  Assistant drew up a shift roster
  Print the bill of lading
  Scanned 140 of 300 cartons
  Let me open the drawing
  Work order 7731 closed
  Swap the blade and restart
  Sorry, I used the wrong units
  I could chart the downtime for you
  Optimising the route
  Next comes the torque table
  Back it up a bit more
  Emailed the forwarder
  We talked through the layout options
  Label job sent to printer
  Get a quote from DHL for this one
  Here's the updated packing list
  Tighten that clamp
  Reading the maintenance log
  User uploaded a defect photo
  Stock sync finished with no warnings
  Sweep up by the saw
  About to compare carrier rates
  Assistant walked through the customs form
  Sign here, please
  Logged the readings and moved on
  Tell the driver to wait
  Splitting the order into two loads
  Going to ask stores for the part
  Redo the count on shelf twelve
  Manifest generated
  Filtering rejects by shift
  I've attached the inspection sheet
  Pass me the spanner
  Three more rows to reconcile
  Booking a slot at the terminal
  Push this job to tomorrow
  Apologies, resending the file
  Drained the tank, refilling next
  The discussion centred on overtime
  Converting pounds to kilos
  Bump that order up the list
  正在追蹤貨況
  把那幾板移到三號碼頭
  我重算一下裝載量
  使用者問了運費算法
  助理排好了輪班表
  提單印出來
  已掃描一百四十箱
  我先打開圖面
  工單結案了
  換完刀再開機
  抱歉單位用錯了
  我可以幫您畫停機圖表
  路線規劃中
  接下來列扭力值
  再往後倒一點
  信寄給貨代了
  剛剛談了產線配置
  這票去問一下價錢
  以下是新的裝箱單
  那顆螺絲鎖緊
  正在翻保養紀錄
  使用者上傳了瑕疵照片
  庫存同步完畢
  地上鐵屑掃一掃
  準備比對各家運價
  助理講解了報關表格
  這邊簽個名
  叫司機等一下
  我把訂單拆成兩車
  十二號架重點一次
  檢驗表附上了
  扳手拿給我
  還有三列要核對
  這張單挪到明天
  油放完了，接著加新的
  檔案重傳一次
  把这车货卸了
  正在生成运单
  已通知仓库备货
  先过磅再说
  用户让查一下物流
  助手汇总了产量
  下一步核对物料清单
  给调度打个电话
  数据导入到一半
chit_chat: |
  Drive safe
  Keep on trucking
  Another shift in paradise
  Measure twice, cut once
  Cheers, driver
  If it ain't broke
  Good work, lads
  Time is money
  Well, that's machines for you
  Ten four, good buddy
  Many hands make light work
  Evening, all
  What a palaver
  Murphy's law, eh
  Nice one, chief
  Slow and steady
  They don't make them like they used to
  Ha, tell me about it
  Onwards and upwards
  Rather you than me
  No rest for the wicked
  Sweet as a nut
  Better late than never
  See you on the road
  Blimey
  It is what it is
  Teamwork makes the dream work
  You're a legend
  All in a day's work
  Duct tape fixes everything, lol
  Righto
  Things happen for a reason
  Appreciate it, boss
  The wheels keep turning
  Oof, rough
  Easy does it
  That's how it goes
  Top man
  Bit of this, bit of that
  Home sweet home
  Couldn't agree more
  Here we go again
  Good as gold
  Have a quiet one
  Hard work pays off
  一路順風
  開車小心喔
  師傅辛苦啦
  慢工出細活
  時間就是金錢
  機器也有脾氣啦
  大家做得好
  人多好辦事
  真是一團亂
  莫非定律啊
  讚啦
  穩穩來就好
  薑是老的辣
  就是說啊
  做牛做馬喔
  有到總比沒到好
  路上見
  哇靠
  不然還能怎樣
  團結力量大
  你太神了
  小意思啦
  乖乖保佑哈哈
  好喔老大
  多謝幫忙
  日子還是要過
  有夠硬
  人生就像輸送帶
  又來了
  沒錯沒錯
  平安回家最好
  愛拚才會贏
  工欲善其事嘛
  算你厲害
  馬馬虎虎啦
  甘溫喔
  打工人打工魂
  师傅慢走
  得嘞
  干就完了
  真够呛
  劳动最光荣
  没毛病
  哥们儿够意思
  车到山前必有路
fleeting: |
  Line three is down
  The truck is ten minutes out
  I'm at the weighbridge
  Dock two is occupied
  Oven's at 180 and climbing
  Stuck behind a tractor
  The forklift is on charge
  We're two people short tonight
  Fog on the motorway
  My back's stiff this morning
  Counter reads 4,210
  The driver is having a smoke
  Fuel's at a quarter
  It's freezing in the yard today
  The auditor is on the floor
  Your parcel is out for delivery
  Maintenance is looking at it
  Fourteen stops to go
  I'm covered in grease
  The glue is still setting
  Three lorries are queuing at the gate
  User is parked at a service station
  The ship is waiting for a berth
  Everyone's at tea break
  Scanner battery's at eight percent
  There's a puddle by bay one
  The foreman's in a mood
  We're slightly ahead of target this hour
  Aisle six is blocked
  The alarm keeps beeping
  Nearly end of shift
  Wind's too strong for the crane
  I'm starving
  The hopper is almost empty
  Jo has the van this afternoon
  Traffic is crawling on the ring road
  The press is warming up
  Power just came back
  User is waiting to be unloaded
  There's a pigeon in the warehouse
  My boots are soaked
  The lift is on the top floor
  No signal out here
  The trailer's half full
  Canteen has chips today
  三線停機中
  車子再十分鐘到
  我在地磅這邊
  二號碼頭有車
  爐溫目前一百八
  國道塞爆了
  堆高機在充電
  今晚少兩個人
  山路起大霧
  早上腰有點痠
  計數器跳到四千二
  司機去抽菸了
  油剩四分之一
  廠房今天好熱
  稽核員人在現場
  包裹配送中
  工務正在看
  還有十四個點要送
  滿手都是油
  膠還沒乾
  門口三台車在排
  使用者在休息站
  船還在外海等
  大家都去吃便當了
  掃描槍快沒電
  領班臉很臭
  第六排被擋住了
  警報一直叫
  快下班了
  風太大吊車暫停
  肚子好餓
  料斗快空了
  電剛剛才來
  倉庫飛進一隻鴿子
  鞋子全濕了
  車斗裝到一半
  我在服务区歇着
  前面堵死了
  正等着卸货
  机器还在预热
  班长开会去了
  这会儿困得不行
  食堂今天吃饺子
  货梯停在五楼
  外头飘雪花了
question: |
  Where's the container now
  Which dock do I use?
  Has the steel arrived
  What's the tolerance on this bore
  Who's on nights this week
  Can it ship today
  Why did the line stop
  How many pallets fit
  Is the guard back on?
  Any word from customs
  When was it last serviced
  Do we have spare belts
  What's the gross weight
  Did the driver sign
  Is this lot on hold
  How long for a changeover
  Sea or air
  Who left the gate open
  Are these rejects or rework
  Got a tracking number
  Should we add a shift?
  What torque for M10
  Does it need a tail lift
  Where did the calipers go
  Is overtime on this weekend
  How do I clear this alarm
  Which revision is current
  Will it fit under the bridge
  What was yesterday's yield
  Can two loads be combined
  Anyone got the forklift key
  Who pays the duty
  Is the cargo insured?
  How come we're short
  You strapped it down, right
  What time's the cutoff
  Have the samples passed
  Could we use aluminium instead
  Whose van is that
  How far to the depot
  Is that noise normal
  What does FOB cover
  Do batteries count as hazmat
  Where do I park
  Need a hand with that
  貨櫃到哪裡了
  要停幾號碼頭
  鋼材進來沒
  這個孔公差多少
  這週誰上大夜
  今天出得了貨嗎
  產線為什麼停了
  一車能裝幾板
  護罩裝回去了嗎？
  海關有消息嗎
  上次保養是何時
  皮帶還有備品嗎
  毛重幾公斤
  司機簽了沒
  換模要多久
  走海運還是空運
  大門是誰開的
  這些要報廢還是重工
  有單號嗎
  該不該加開一班
  需要尾門車嗎
  卡尺跑哪去了
  週末要加班嗎
  這個警報怎麼消
  哪一版圖才對
  涵洞過得去嗎
  昨天良率多少
  兩票可以併車嗎
  關稅誰付
  這批有保險嗎？
  怎麼會短少
  綁好了吧
  幾點結關
  樣品過了沒有
  改用鋁的行不行
  這聲音正常嗎
  货到哪儿了
  运费到付吗
  啥时候装车
  这活儿谁干的
  电池能走空运吗
  还差多少件
  回单在谁手里
  车停哪儿
  夜班有补贴没
