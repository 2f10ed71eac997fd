fact: |
  I play the oboe
  I play chess competitively
  I sing tenor
  I teach chemistry
  I coach under-tens football
  I keep bees
  I run a florist's
  I own a narrowboat
  I rent a studio flat
  I cycle to work
  I study law
  I sell insurance
  I breed spaniels
  I grow tomatoes on the balcony
  I collect vinyl
  I follow Arsenal
  I take statins
  I use a wheelchair
  I wear contact lenses
  I need a ramp at entrances
  I have asthma
  I have a pacemaker
  I have a twin
  I have no car
  I can't swim
  I can't digest gluten
  I don't own a television
  I never learnt to drive
  I grew up in Nairobi
  I was born in 1984
  I graduated from Leiden
  I retired in 2021
  I'm divorced
  I'm widowed
  I'm married to Sanjay
  I'm diabetic
  I'm dyslexic
  I'm deaf in one ear
  I'm Muslim
  I'm Canadian
  I'm a plumber
  I'm a grandmother
  I'm teetotal
  I'm pescatarian
  I'm afraid of dogs
  I'm fluent in Korean
  I'm six foot two
  I'm retired
  I'm new to Rust but know Java
  We are a charity
  We're a team of nine
  We have three branches
  We bank with Monzo
  We sell refurbished bikes
  We don't ship to Norway
  We close on Mondays
  My wife is Danish
  My son has autism
  My mum lives alone
  My boss is Henrietta
  My flat has no lift
  My blood type is O negative
  My birthday is 2 February
  My piano is a Yamaha upright
  My passport expires in 2031
  Dad is on dialysis
  Gran can't manage stairs
  Leo does the rota
  Priya signs off expenses
  The boiler is in the loft
  The stopcock is under the sink
  The freezer is set to minus 18
  The clinic has no parking
  The museum is free on Sundays
  The lease ends in 2029
  The kiln fires at 1240 degrees
  The annex lacks heating
  The school run takes half an hour
  The book club meets at Nora's
  The cleaner comes fortnightly
  The router is a Fritzbox
  The garden faces north
  The printer only takes A4
  The well water is hard
  Oven three runs hot
  Bay four fits lorries
  Bins are collected on Tuesdays
  Salaries are paid on the 25th
  Invoices go to accounts payable
  Visitors sign in at reception
  Dogs are allowed on the terrace
  Rehearsals start at seven
  Tips are pooled
  Stocktaking happens each January
  Onboarding lasts two weeks
  Translations live in the locales folder
  Metrics are scraped by Prometheus
  Staging mirrors production nightly
  The frontend is written in Svelte
  The queue is Kafka
  The primary region is Frankfurt
  The on-call rotation is weekly
  我會吹雙簧管
  我會彈鋼琴
  我唱男高音
  我教化學
  我在帶少棒隊
  我養蜜蜂
  我開花店
  我租套房
  我騎腳踏車上班
  我念法律
  我賣保險
  我收藏黑膠
  我是兄弟象的球迷
  我長期吃降血脂藥
  我坐輪椅
  我戴隱形眼鏡
  我有氣喘
  我裝了心律調節器
  我有個雙胞胎妹妹
  我沒有車
  我不會游泳
  我不能吃麩質
  我家沒電視
  我沒駕照
  我在宜蘭長大
  我是 1984 年生的
  我成大畢業
  我退休了
  我結婚了
  我單身
  我有糖尿病
  我有閱讀障礙
  我左耳聽不到
  我信佛
  我是馬來西亞人
  我是水電工
  我當阿嬤了
  我滴酒不沾
  我吃鍋邊素
  我怕狗
  我会暈車
  我韓文很流利
  我身高一八八
  我近视六百度
  我们是公益组织
  我們有三家分店
  我們跟玉山往來
  我們賣二手單車
  我們不寄離島
  我們週一公休
  我太太是丹麥人
  我兒子有自閉症
  我媽一個人住
  我主管是怡君
  我家沒有電梯
  我是 O 型
  我生日是二月二日
  护照 2031 年到期
  爸爸在洗腎
  奶奶爬不了樓梯
  班表是阿良排的
  报销找小赵签字
  熱水器在後陽台
  總開關在水槽下面
  冷凍庫設在零下十八度
  診所沒有停車場
  博物館週日免費
  租約到 2029 年
  窯燒到一千兩百度
  別館沒有暖氣
  接送小孩要半小時
  讀書會在小諾家辦
  打掃阿姨兩週來一次
  院子朝北
  印表機只吃 A4
  這區的水質偏硬
  三號烤箱溫度偏高
  四號碼頭能停大貨車
  回收車星期二來
  薪水二十五號發
  发票交给应付账款组
  訪客在櫃檯登記
  露台可以帶狗
  排練七點開始
  小費大家均分
  盤點在每年一月
  新人訓練為期兩週
  翻譯檔放在 locales 資料夾
  监控用 Prometheus
  前端是 Svelte 寫的
  佇列是 Kafka
  主機房在法蘭克福
  值班一週輪一次
  管理費一個月兩千
  地下室不能停機車
  本店只收現金
  学费按学期缴
  會員打九折
  保固兩年
  午休到一點半
constraint: |
  Compress images as far as possible
  Prices exclude delivery
  Stay under a hundred words
  Nothing spicy
  Window seats only
  Skip the pleasantries
  Leave the changelog alone
  Anonymise names in reports
  Keep Fridays free
  Interns cannot approve payments
  影片盡可能壓到最小
  標題控制在二十字以內
  金額不含運費
  不吃辣的餐廳才推薦
  只坐靠窗
  客套話省略
  報告裡的人名要匿名
  週五不排行程
  实习生不得审批付款
  說明盡量白話
conclusion: |
  The draught comes from the loft hatch
  The rash was a reaction to detergent
  Trains beat flying on this route
  The overcharge was a duplicated line
  Video ads convert better than banners
  Solar pays back in nine years
  The crash only affects Android 12
  The roof is sound
  Weekend opening loses money
  The old pump is beyond repair
  Most refunds involve one courier
  Doubling the workers halved the import time
  The vendor's quote omits installation
  Churn peaks in the third month
  The mismatch is a rounding error
  冷風是從閣樓門縫進來的
  疹子是洗衣精引起的
  這條線搭高鐵比飛機快
  多收的錢是重複計價
  影片廣告的轉換率比橫幅高
  太陽能九年回本
  闪退只发生在安卓 12
  屋頂結構沒問題
  週末營業是虧的
  舊幫浦修不好只能換
  退款多數跟同一家物流有關
  廠商報價沒含安裝
  流失集中在第三個月
  對不上是四捨五入的誤差
  瓶頸在包裝站
no_cause: |
  The deploy failed
  The build broke
  The migration didn't work
  The import crashed
  The test timed out
  The server went down
  The install errored out
  The upload got stuck
  Login stopped working
  The script threw an error
  The request was denied
  The sync failed twice
  Restarting didn't help
  Reinstalling changed nothing
  Rebooting had no effect
  Tried again, same result
  Tried the other port, no joy
  I tried a new charger and it still died
  We attempted a rollback and it failed
  The fix didn't hold
  The workaround was useless
  That approach went nowhere
  The experiment flopped
  The pitch went badly
  The campaign was a disaster
  The interview didn't go well
  The soufflé fell
  The bread came out wrong
  The seedlings died
  The paint peeled
  The car wouldn't start
  The dishwasher leaked
  The scanner acted up
  The card was declined
  The parcel got lost
  My application was turned down
  Our bid lost
  The meeting was a mess
  The payment bounced
  The laptop shut itself off
  Hit an exception on save
  Got a 500 from the endpoint
  Ran into trouble with the upgrade
  Something went wrong during export
  The job died for no clear reason
  The alarm tripped out of nowhere
  The pipeline is red again
  Couldn't connect to the database
  Couldn't get the plugin to load
  Failed to parse the file
  The second attempt also failed
  None of the suggestions worked
  The warm-up run failed
  Docker wouldn't build
  The demo crashed halfway
  The certificate renewal failed
  Updating the driver was no use
  Emailed support, no reply
  The diet didn't work
  The sauce split
  The download kept failing
  The release went wrong
  The query failed
  The lock stuck again
  The merge blew up
  部署失敗了
  建置壞了
  遷移沒成功
  匯入當掉
  測試逾時
  伺服器掛了
  安裝報錯
  上傳卡住了
  登入不能用了
  腳本噴錯
  申請被拒絕
  同步失敗兩次
  重開機沒有用
  重裝也一樣
  重启没效果
  又試了一次，結果一樣
  換了埠，還是不通
  試過新的充電器，照樣沒電
  嘗試回滾但失敗了
  修了又壞
  替代方案沒效
  那個做法行不通
  實驗搞砸了
  提案很不順
  活動辦得一塌糊塗
  面試沒上
  舒芙蕾消氣了
  麵包烤壞了
  菜苗死光了
  油漆剝落了
  車子發不動
  洗碗機漏水
  扫描仪出毛病了
  刷卡沒過
  包裹寄丟了
  我們沒得標
  會開得一團亂
  扣款失敗
  筆電自己關機
  存檔時出現例外
  接口返回 500
  升級遇到問題
  匯出的時候出錯了
  排程莫名其妙停了
  警報突然亂響
  流水線又紅了
  連不上資料庫
  外掛載不起來
  檔案解析失敗
  第二次也沒成
  建議的方法都沒用
  熱啟動失敗了
  镜像构建不起来
  展示到一半閃退
  憑證更新失敗
  更新驅動程式沒幫助
  寫信給客服，沒回
  減肥沒成功
  醬汁油水分離了
  下載一直失敗
  上線出包
  查詢出錯
  門鎖又卡住
  合併炸了
  跑不起来
process: |
  I need a ride to the station
  I need the figures by three
  I need help moving a sofa
  I want to change my seat
  I'm after some walking boots
  I'm hunting for a flat
  I'd like a refund on this
  I'm stuck on question four
  I'll start with the easy ones
  I plan to patch the parser next
  Invoking search_flights with origin Oslo
  Calling the lookup tool with id 7
  I'm only a program and have no opinions
  The search came back empty
  The tool gave three hits
  我需要人載我去車站
  我三點前要那份數字
  我的履歷需要人看
  我想換座位
  我在找登山鞋
  我在物色房子
  這筆我想退
  第四題我卡住了
  我先從簡單的做起
  我準備修改解析器
  然後我會更新文件
  我打算先備份再改
  我只是程式，沒有立場
  搜尋沒有任何結果
  工具給了三筆
  程式結束，代碼為 1
fleeting: |
  I'm at the barber's now
  I'm queuing at the bank
  I'm cooking at the moment
  I'm on hold with the airline
  I'm walking the dog
  I'm soaked
  I'm parched
  I'm lost
  I'm outside
  I'm running behind
  我現在在剪頭髮
  我在銀行排隊
  我在煮飯
  我在等客服接電話
  我在遛狗
  我淋濕了
  我口好渴
  我迷路了
  我在樓下
  我會晚一點
