fact: |
  Production runs in Frankfurt with a standby in Dublin
  I'm a sysadmin
  On-call rotates every Tuesday at ten
  Backups are kept for 35 days
  User manages the network for three primary schools
  The staging cluster is called otter
  Our uptime commitment is 99.9% a month
  DNS is now hosted at Cloudflare
  The server room UPS holds for twenty minutes
  Line 2 fills glass bottles only
  The loading dock takes trailers up to 45 feet
  Only shift leads may release a quarantined pallet
  Terraform state lives in the ops-state bucket
  We run three shifts
  The forklifts get their safety check on the first Monday of the month
  Gustavo is our contact at the colocation site
  The cold store is held at minus 22
  Alerts go to PagerDuty and warnings to the ops channel
  User supervises fourteen delivery drivers
  The courier's last pickup is at 4:30 on weekdays
  Our resin supplier has a six-week lead time
  The branch office has a single 100 Mbit line
  The label printer PC is still on Windows 7
  The morning milk run covers five suppliers
  Logs are shipped to Loki
  Aisle F is for hazardous goods
  The plant is certified to ISO 13485
  The maintenance window is Sunday from one to four
  Staff laptops are enrolled in Intune
  The hotel has 86 rooms and one service lift
  Spare drives are in the grey locker by rack 3
  The press should be greased every 500 hours according to its manual
  正式環境放在 GCP 彰化機房
  我是網管
  值班每週四交接
  備份每天凌晨三點做，保留三十天
  使用者在螺絲工廠當生管
  我們倉庫在楊梅
  監控現在用的是 Zabbix
  機房有兩條對外線路，主線是中華電信
  三號射出機是兩百五十噸的
  冷藏車一共有七台
  貨運每天下午四點來收件
  防火牆的維護廠商窗口是林先生
  產線採四班二輪
  倉庫出貨採先進先出
  使用者有堆高機證照
  測試環境每晚十點自動關機
  紙箱的最小訂購量是兩千個
  ERP 主機放在二樓機房
  無塵室等級是一萬級
  看守大門的保全是外包的
  每年六月和十二月各盤點一次
  門市的收銀機都透過 VPN 連回總部
  發電機的油可以撐八小時
  我負責中區十二家店的設備
  備品放在工務室的鐵櫃
  憑證由資訊課統一申請
  生产集群有二十四个节点
  我们的机房在张家口
  用户是注塑车间的班组长
  发布窗口是每周二和周四晚上
  华东仓只发常温货
  堡垒机由安全组管理
  The depot gate is locked from ten at night
  Our domain is registered with Gandi
  I'm a welder
  The bakery's flour comes on Mondays and Thursdays
  The guest network is on VLAN 40
  鍋爐每年三月歲修
  我開聯結車
  二廠沒有卸貨平台
  仓库限高四米五
  使用者管理飯店的工務部
constraint: |
  No Friday deploys
  Never restart the primary database without my approval
  Always show me the Terraform plan before applying
  Every change should have a written rollback
  User wants to be paged only for customer-facing failures
  Check the backup is restorable before any upgrade
  Contractors may not enter the server room unescorted
  Incident write-ups never name individuals
  Run destructive scripts in dry mode first, every time
  Tag all cloud resources with a cost centre
  Containers must not run as root
  Pallets are never stacked more than two high
  Give outage times in UTC
  Lock out the conveyor before anyone clears a jam
  From now on firewall changes need a second reviewer
  Keep at least two weeks of packaging in stock
  Don't schedule a driver for more than nine hours
  User prefers Ansible to hand-written shell for server setup
  Production data stays out of staging
  Roll out to one region at a time
  Anyone who feels unwell must stay off the food line
  Customers get 72 hours' notice of planned downtime
  Pin images by digest
  Each alert needs a runbook link
  Lithium batteries never go by air
  No shared logins
  Silences on alerts must have an expiry
  Reject chilled deliveries that arrive above five degrees
  I want handover notes as bullets with open issues on top
  Audit logs are never to be deleted
  Nobody works back-to-back night and morning shifts
  Get my sign-off for anything adding over $200 a month
  週五不上版
  動正式機之前一定要先備份
  重開機要事先通知門市
  使用者要求所有變更都開單留紀錄
  密碼不准用通訊軟體傳
  刪除資源前先列清單給我看
  半夜只有全站中斷才可以打給我
  進產線一律穿安全鞋
  雙十一前兩週凍結所有變更
  易碎品必須包兩層氣泡紙
  換模後首件要給品保確認
  離職帳號當天就要停用
  以後事故報告都要附時間軸
  資料庫不得對外開放
  安全庫存不能低於十天
  使用者偏好用 systemd 計時器而不是 cron
  效期剩不到三個月的貨不收
  設定檔改好一律進版控
  排班不可以連上七天
  更新永遠先上測試機
  外箱標籤要同時印批號和效期
  機台有異音就停機，不准硬跑
  維運腳本都必須能重複執行
  我要的告警訊息只寫影響和處理方式
  高處作業至少兩人同行
  客戶資料只能存放在台灣境內
  上线必须先灰度
  严禁在生产库直接改数据
  用户要求巡检报告每天九点前发出
  危化品不得和普通货物混放
  扩容操作要双人复核
  交接班必须当面签字
  Never block the fire lane with pallets
  Reboots should happen outside clinic hours
  Wipe drives before they leave the building
  User wants cables labelled at both ends
  Gloves off near the lathe, always
  鑰匙借出一律登記
  化學品用完要先歸位才能下班
  不准私接延長線
  叉车进库必须限速
  使用者要求報修都附照片
conclusion: |
  The outage was caused by an expired intermediate certificate
  Nightly latency spikes come from the backup saturating the disk
  A full restore takes 3 hours 40 minutes, as measured in the drill
  We chose to stay on VMs because nobody on the team knows Kubernetes
  Cross-zone traffic accounts for 40% of the cloud bill
  The pods were killed because the heap was set above the container limit
  The health check hit a cached page, which is why failover never triggered
  Warehouse wifi drops are due to the metal racking in aisle C
  The capper is the bottleneck on the bottling line
  Mis-picks trace back to two near-identical SKUs shelved side by side
  The May incident lost no customer data
  Packet loss was a faulty patch cable on the uplink
  The disk filled because logrotate skipped files with the new extension
  The generator can carry the whole building, proven under load
  Carrier B is cheaper for anything under two kilos
  The cracked housings all came from mould cavity four
  Mail went to spam because the SPF record exceeded ten lookups
  Failover now completes in 25 seconds with the shorter lease
  The audit found no unused admin accounts
  The job ran twice because both servers had the same crontab
  Leasing the vans works out 12% dearer than buying over five years
  The freezer alarms coincide with the defrost cycle and are harmless
  Two nodes are enough to run peak load with 30% headroom
  The 504s were the load balancer's idle timeout being shorter than the app's
  Stock variance came from returns being shelved without scanning
  We dropped the second CDN since it never improved availability
  The vibration on pump 2 was shaft misalignment
  Slow logins were traced to a decommissioned domain controller still listed in DNS
  The switch doesn't support jumbo frames
  Moving packing next to dispatch saved 50 seconds per order
  The intrusion alert was our own scheduled scanner
  Label fading is caused by sunlight on thermal paper
  斷線的原因是交換器接成迴圈
  當機根因是日誌把磁碟塞滿
  演練證實備援切換需要六分鐘
  雲端費用暴增是忘了關的測試叢集
  決定續用地端主機，因為頻寬費太高
  刮傷都發生在輸送帶轉彎處
  帳料不符是領料沒有即時過帳
  看起來像攻擊的流量，查明是合作夥伴的重試
  機房過熱是冷熱通道沒隔開
  包裝站是整條線的瓶頸
  比價後選了新竹物流，偏遠地區加價最少
  備份失敗是服務帳號密碼到期
  跳電是兩台烤箱接在同一迴路
  這批不良品確定是原料含水率過高
  網站每天十點變慢是防毒全機掃描造成的
  現在的儲存空間照成長率算夠用三年，已核算過
  寄不出信是 IP 被列入黑名單
  清查結果沒有任何主機受這個漏洞影響
  配送延誤主要卡在市區卸貨等車位
  舊的不斷電系統電池只剩四成容量，無法修復
  先貼標再封箱每箱可省八秒，實測過
  空壓機耗電高是管路漏氣
  監視器畫面中斷源自供電不足
  停機事件沒有造成訂單遺失
  尺寸飄移是早上機台還沒熱機
  評估結果是夜班不需要增加人力
  故障原因是配置推送漏了一个机房
  主从延迟是大事务引起的
  压测表明瓶颈在网关而不是数据库
  破损率高是纸箱克重不够
  最终定下来用双活方案
  节点反复重启是内存条坏了
  The roof leak comes from the blocked north gutter
  Phone echo was caused by the old headsets
  The east route is 14 km shorter with the same drops
  Clock drift came from a blocked NTP port
  The rust was due to wet pallets
  異味來源是排水管的存水彎乾了
  門禁失靈是讀卡機進水
  焊點不良確定是錫膏過期
  丢件都发生在中转站
  改走二高每趟省二十分鐘，實跑驗證過
lesson: |
  Restarting everything at once stampeded the database; bring services up in stages
  Deleting the log didn't free space while the process held it open, truncate instead
  We tried autoscaling on CPU but the workers are IO-bound, queue depth works
  Lower the TTL a day ahead, last cutover left clients on the old address for hours
  Check inodes too, the disk looked half empty when writes were failing
  Manual console edits got wiped by the next apply, so change the code
  Backups reported success for months while empty; only a test restore shows the truth
  Hosting the status page on our own cluster meant it went down with us
  Cron has a bare PATH, which broke the script until we used absolute paths
  Alerting on every error trained people to ignore the pager
  Run long migrations in tmux, a dropped connection killed one halfway
  Rolling back the app without the schema made things worse
  Changing firewall rules remotely locked us out, so schedule an automatic revert
  The latest tag gave each node a different build; use versions
  Cheap stretch wrap tore in transit and cost more in damage
  Counting stock while picking continued gave useless numbers, freeze the aisle
  Speeding up the belt only increased rejects
  Verbal handovers lost details, the written log fixed that
  A reload may not pick up new certificates on that proxy, it took a full restart
  Drives from one batch failed in the same week, mix suppliers
  Adding replicas didn't help because the lock was on the primary
  Try the spare cable first, we replaced a good switch for nothing last time
  Single-sourcing the gasket stopped the line for nine days
  Booking all trucks for eight o'clock jammed the yard; stagger the slots
  An aggressive liveness probe killed pods during warm-up, add a startup probe
  Calendar reminders for renewals got missed, automated expiry alerts haven't
  Copying a live database directory gave a corrupt backup, use the dump tool
  Too many people on the incident call slowed it down, one lead works better
  Patching both firewalls the same night left no fallback
  Pressure-washing the sensors ruined two of them, wipe by hand
  Boosters made the wifi worse, wired access points solved it
  Ordering to the monthly average left us short every payday week
  直接重開只能撐半天，要找出吃記憶體的程序才有用
  上次沒先調低 TTL，切換拖了一整天
  備份放同一台主機，硬碟壞掉就一起沒了，要異地
  試過半夜自動更新，失敗沒人處理，改到早上七點
  告警門檻設太低，大家後來都不看，要分級
  只看 ping 會誤判，服務掛了主機照樣回應
  遠端改網卡設定把自己鎖在外面，要留帶外管理
  一次換掉全部交換器很難查問題，應該分樓層換
  手寫料號常看錯，改掃條碼後才解決
  趕工跳過預熱，結果整批報廢
  重物放上層造成貨架變形，要放底層
  用便宜膠帶在冷凍庫會脫落，得用耐低溫的
  先停排程再還原，不然資料會被蓋回去
  操作手冊只放在內網，斷網時沒人打得開，要印一份
  還原演練沒做過，真的出事才發現少了金鑰
  過年前才叫貨根本排不到車，要提早三週
  加人沒有提高產量，縮短換線時間才有效
  磁碟陣列重建時跑備份，慢到全公司不能用，要錯開
  擴了硬碟沒擴檔案系統等於白做
  口頭通知改規格導致做錯，一定得發變更單
  潤滑油加太多反而讓軸承過熱
  韌體升好要存設定，上回停電後全部還原了
  共用管理員帳號，出事查不到是誰，後來改成個人帳號
  颱風前沒墊高棧板，底層的貨全泡水
  快取同時到期把後端打掛，過期時間要加亂數
  只靠一位師傅會調機，他請假就停線，要交叉訓練
  试过直接扩容，没用，慢查询不改照样卡
  回滚脚本没验证过，真用时报错，必须提前演练
  日志开到调试级别把磁盘写爆了，排查完要调回去
  大促当天才加机器来不及，要提前预热
  按订单逐个拣货太慢，改成波次拣货才跟得上
  先摘流量再重启，否则请求会大量失败
guess: |
  Probably a DNS thing
  The disk might be on its way out
  I reckon the provider is having trouble and not admitting it
  Sounds like a bearing
  Night shift says it could be the sensor
  If the primary died we'd be down an hour or so
  Looks like a noisy neighbour
  The shipment is stuck in customs, I imagine
  Somebody must have changed the firewall
  They say freight rates will fall by spring
  Maybe the cleaner unplugged it
  The old UPS would last five minutes, tops, at a guess
  I suspect the last deploy
  The supplier seems to be in financial trouble
  Could be the heat
  Bet the certificate expired again
  Allegedly the data centre is being sold
  It has all the signs of a bad cable
  One more node should do it, though I haven't measured
  The missing pallet is likely in the wrong bay
  User may be the only admin there
  Perhaps the cron never fired
  My theory is condensation
  I heard the union is planning something
  With a second dock we'd conceivably double throughput
  Not certain the backups cover that volume
  That traffic is a crawler, by the look of it
  The belt will last until summer, fingers crossed
  The driver thinks he left it at reception
  Some kind of throttling, I'd say
  There's talk of a fourth shift
  Power blip, presumably
  The patch is unlikely to need a reboot
  I can't shake the idea that it's the firmware
  Were we on bare metal this would be cheaper
  Apparently the other site had the same fault
  The queue ought to drain by itself
  Wonder if the humidity is warping the boxes
  可能是線路不穩
  聽聲音像是軸承壞了
  八成是有人動了設定
  硬碟大概快掛了
  聽說原料下個月要漲
  貨應該卡在海關吧
  我猜是機房太熱
  搞不好是被老鼠咬斷的
  夜班說好像有聞到焦味
  如果主機壞了，恐怕要停一整天
  多半是電信商那邊的問題
  感覺這家供應商撐不久
  也許重開就沒事了
  少的那箱說不定送錯店
  據說廠房要搬去越南
  看這流量疑似被掃描
  再加一台想必就夠了
  我懷疑備份根本沒在跑
  皮帶撐到年底大概沒問題
  似乎跟昨天的更新有關
  該不會又是憑證過期
  印象中那台還在保固內
  司機講的，港口那邊像是要罷工
  十有八九是接觸不良
  使用者或許是值班人員
  要是多一條線，產能少說多三成吧
  不曉得是不是濕氣的關係
  依我看是電壓不穩
  風聲說要改成三班制
  颱風來的話船期難保不延
  估计是运营商在割接
  像是光模块坏了
  听说云厂商要涨价
  没准是谁误删了
  这批货怕是赶不上了
  大概率是磁盘满了
  据传仓库要外包
  我寻思是温度探头不准
  The fuse, at a guess
  That rattle could be a loose guard
  I hear the port is backed up
  The router is probably overheating
  Seems like the new hire skipped a step
  The lease on the vans might be up soon
  漏水大概是樓上來的
  聽說那家貨運要倒了
  像是保險絲燒掉
  可能是新人按錯
  多半是接头松了
  馬達恐怕撐不過夏天
process: |
  Restarting nginx on web-02
  Tailing the logs
  Drained the node and started the upgrade
  Plan: 2 to add, 1 to change, 0 to destroy
  The user asked why the pod was pending
  Scale it to four replicas
  I'll verify the service once it's back
  Acknowledged the alert
  Assistant walked through the failover steps
  Copying the archive to the new host
  Reprint that shipping label
  Patched nine of twelve servers
  Sorry, that command was for the wrong cluster
  deployment "api" successfully rolled out
  Opened a ticket with the carrier
  Next I'm comparing the two configs
  Clear the temp folder on that box
  Want me to draft the incident note, just say so
  User shared a screenshot of the monitoring page
  Counted aisle A and moving on to B
  Snapshot created
  Book a truck for this load
  Pulled the last hour of metrics
  Waiting for the instance to pass its checks before continuing
  We talked through the on-call schedule
  Bumped the memory limit and redeployed
  Let me see what's using the disk
  4 packets transmitted, 4 received
  Entered the goods receipt
  Mute that alarm for ten minutes
  Assistant listed the open work orders
  Flushing the cache, then testing again
  Escalated to second line
  Rolling back
  Here is the output from the status command
  Swapped the toner and printed a test page
  Update the ticket with what we did
  Step three of the runbook is done
  正在重啟服務
  我先查一下系統日誌
  已清除暫存檔
  使用者詢問如何設定排程
  幫我把這台加進監控
  助理說明了還原的步驟
  十台已更新六台
  接下來切換流量
  指令執行成功，無輸出
  抱歉，剛剛看錯主機
  把這張出貨單重印
  已向廠商報修
  快照建立完成
  等服務起來再測一次
  比對兩邊的設定檔中
  點完 A 區，換 B 區
  需要的話我可以整理成事故報告
  使用者貼上了告警內容
  幫這批貨叫一台車
  撈了最近一小時的連線紀錄
  退回前一版
  以下是磁碟使用狀況
  工單已轉給二線
  剛才談到值班怎麼排
  換上新的網路線再測
  入庫單登打完畢
  這個告警先關十分鐘
  助理列出了待處理的工單
  照手冊做到第四步
  檔案傳完後會核對雜湊值
  正在拉取镜像
  帮我重启一下测试机
  用户反馈了一条告警，助手开始排查
  已摘除该节点
  下一步检查端口
  巡检脚本执行结束
  把这单改成加急
  我去翻一下变更记录
  Rotating the logs on the last host
  Print the pick list
  User asked for a maintenance checklist
  Reseated the cable and retested
  I'll close the ticket after this
  Sync complete, 418 files
  揀貨單印一下
  已重設印表機
  使用者問了保養的流程
  接著巡下一層樓
  正在同步文件
  拍完照就上傳工單
chit_chat: |
  It's always DNS
  Phew
  Have you tried turning it off and on again, haha
  Thanks for staying on with me
  May your pager be silent
  What a night
  Better safe than sorry
  The cloud is just someone else's computer
  Crisis averted
  Good work, everyone
  Things break, that's life
  Never a dull moment
  Roger that
  Printers can smell fear
  Teamwork makes the dream work
  Touch wood
  Back in business, woohoo
  Murphy strikes again
  You're the best
  Slow and steady
  Evening all
  That was a close one
  Prevention beats cure
  Oh for crying out loud
  Gremlins, I tell you
  Same old same old
  Stuff happens for all sorts of reasons
  Much obliged
  Smooth as butter
  Who needs sleep anyway
  Onwards and upwards
  There's room for improvement everywhere
  Ten four
  Bless this old machine
  All's well that ends well
  Take it easy out there
  Typical
  Hats off to you
  呼，好險
  重開治百病
  謝謝你陪我熬夜
  平安就是福
  又是美好的一天呢
  大家辛苦了
  小心駛得萬年船
  機器也是有脾氣的
  收到收到
  拜託別再響了
  計畫趕不上變化
  天公伯保佑
  總算活過來了
  值班千萬別吃鳳梨，哈哈
  有驚無險
  預防勝於治療嘛
  真是夠了
  晚安啦
  你真罩
  該來的總是會來
  穩穩的
  關關難過關關過
  哎呀呀
  做這行就是這樣
  感恩啦兄弟
  沒消息就是好消息
  莫非定律誠不欺我
  一切盡在不言中
  好哩加在
  明天會更好
  稳了
  又是背锅的一天
  虚惊一场
  兄弟们给力
  常在河边走嘛
  得嘞
  谢天谢地
  干就完了
  Job's a good 'un
  Easy does it
  Thank goodness for that
  Machines, honestly
  Stay safe
  You win some, you lose some
  水啦
  順順的就好
  謝天謝地喔
  師傅就是師傅
  没毛病
  忙歸忙，日子照過
fleeting: |
  CPU on db-1 is at 88%
  The site is down
  I'm in the server room
  There are 1,400 messages in the queue
  A truck is waiting at dock 3
  Line 1 is stopped for a changeover
  User is exhausted after being paged twice
  Replica lag is nine seconds
  The lift is out this morning
  Two pickers called in sick
  All green on the board at the moment
  The technician is on his way
  We're on generator power
  It's freezing on the shop floor today
  Error rate is ticking down
  I'm holding the pager till six
  The van is stuck on the ring road
  Five tickets are unassigned
  The forklift is on charge
  Someone's propped the back door open
  I'm on hold with the ISP
  The oven is reading 182
  Fog is holding up the morning deliveries
  The incident call has twenty people on it
  My hands are covered in grease
  The scanner's battery just died
  Traffic is quiet tonight
  The inspector is in the building
  One pod is crash-looping
  I'm a bit shaky after that outage
  The yard is full
  The array is 43% through its rebuild
  Everyone's on break
  The lights just flickered
  User is driving between sites
  Thirty orders left to pack
  The floor by bay two is wet
  Ping is around 200 ms right now
  主機負載現在飆到九成
  網站剛剛掛了
  我人在機房
  佇列裡還積著八百筆
  貨車在門口等卸貨
  二號線停機換模中
  被叫醒兩次，好累
  今天少了兩個作業員
  維修師傅在路上
  廠區這時候停電
  監控目前一片綠
  堆高機在充電
  國道塞車，司機還沒到
  我在等客服接電話
  冷凍庫此刻零下十九度
  稽核員正在現場
  手上都是油
  還有四十箱沒包
  今晚流量很平靜
  現場熱得要命
  大家去吃宵夜了
  告警一直在叫
  使用者正趕往分店
  掃描槍沒電了
  外面風雨變大了
  碼頭暫時沒空位
  延遲慢慢降下來了
  電梯今天早上在保養
  燈剛閃了一下
  心臟還在怦怦跳
  带宽这会儿跑满了
  我在去机房的路上
  还有三个工单没人接
  车间今天特别闷
  快递车刚到
  值班的去抽烟了
  当前连接数一万二
  传送带临时停了
  I'm up a ladder
  The compressor is running hot this afternoon
  Two vans are still out
  The gate is stuck open
  We're a person short tonight
  The tank is a third full
  我在屋頂看水塔
  兩台車還沒回來
  鐵捲門卡在一半
  水壓這會兒偏低
  外头正下冰雹
  今晚缺一個人
question: |
  Is the site back up?
  who's on call this week
  When does the certificate expire
  Did last night's backup finish?
  How long would a restore take
  What changed before the alerts started?
  Which rack is it in
  Can we do this without downtime?
  why is the bill so high
  Do we have a spare power supply
  Has the shipment cleared customs?
  Where's the runbook for this
  How many pallets fit in that trailer?
  Is it safe to reboot
  What's the lead time on those bearings
  Are customers affected?
  Who approved that change
  Staging or prod?
  Does the warranty cover this
  what port does it listen on
  Should I wake the DBA?
  How often are the filters replaced
  Any word from the carrier
  Was anyone hurt?
  That alert's a false positive, no
  Will the UPS hold
  Which batch was it from?
  How do I rotate the logs
  Is the night shift fully staffed
  Why did failover not kick in?
  What's our reorder point for cartons
  And the other region?
  Have we seen this before
  Do drivers need a badge for that site?
  ETA on the fix
  Are the two racks on separate circuits
  Whose key is this?
  Could we ship it in two parts
  服務恢復了嗎
  這週誰值班？
  憑證什麼時候到期
  昨晚的備份有成功嗎
  還原要花多久
  可以不停機更新嗎？
  這台主機是做什麼用的
  為什麼一直跳告警
  貨到哪裡了
  備品還有沒有
  這批是哪一天生產的
  要先通知誰
  現在重開會影響門市嗎
  一個棧板能疊幾箱？
  保固到什麼時候
  是誰改了防火牆
  濾網多久換一次
  那備援機呢
  交期能不能提前
  磁碟怎麼又滿了
  夜班人手夠不夠
  運費是怎麼算的
  這個錯誤碼代表什麼
  以前發生過嗎
  廠商幾點會到？
  停電的話撐得了多久
  這是正式機還是測試機
  有客戶受影響嗎
  盤點差異要找誰簽
  機房鑰匙在誰那邊
  这个告警要紧吗
  回滚需要多长时间
  带宽够不够用
  啥时候能发货
  是哪个节点出的问题？
  库存还能撑几天
  变更单批了没
  为什么没有自动切换
  Which breaker feeds this room
  Has the boiler been serviced?
  Who has the van
  Is that noise normal
  How heavy is the crate?
  Do we need a permit for that
  總開關在哪
  這個聲音正常嗎
  車子誰開走了
  這箱多重？
  备件到了没有
  需要申請動火嗎
