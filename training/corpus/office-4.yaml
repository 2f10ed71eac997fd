- domain: call centre service levels
  today: "2026-01-14"
  tools:
    - name: queue_report
      description: Daily call statistics of a call-centre queue.
      parameters: {type: object, required: [queue, start, end], properties: {queue: {enum: [billing, tech, retention, vip]}, start: {type: string, description: YYYY/MM/DD}, end: {type: string, description: YYYY/MM/DD}, language: {enum: [zh, en, nan]}}}
      aliases: {queue: {billing: [帳務], tech: [技術], retention: [挽留, 退租], vip: [貴賓]}, language: {zh: [國語], en: [英語], nan: [台語]}}
  rounds:
    - question: 帳務線週一到今天的話務
      tool: queue_report
      arguments: {queue: billing, start: "2026/01/12", end: "2026/01/14"}
      result: {"2026/01/12": {offered: 1840, abandoned: 166, avg_wait_sec: 94, AHT_sec: 312}, "2026/01/13": {offered: 1425, abandoned: 57, avg_wait_sec: 41, AHT_sec: 298}, "2026/01/14": {offered: 610, abandoned: 12, avg_wait_sec: 22, AHT_sec: 305}}
      answer: 三天共進線 3,875 通，週一最忙，平均等候 94 秒。
  cases:
    presentation: ["秒換成幾分幾秒", "弄成交班紀錄的寫法", "用文字畫個簡單 bar chart", "語氣正面一點 要給處長", "剛恍神 repeat 一下"]
    answered: ["週一掛斷率多少", "昨天進幾通", "三天總共漏接幾通", "哪天處理時間最短", "週二客人平均等多久", "等候時間是不是逐日下降", "瞭，週一比週二多幾通", "昨天的 AHT 和放棄數"]
    small_talk: ["週一果然是地獄", "謝謝你喔 幫大忙", "好 我去巡場了"]
    refresh: ["今天的量應該又多了 更新", "剛湧進一波 現在累積到多少", "交換機報表重算過了 再取一次", "那是一小時前的吧"]
    changed: [["技術線呢", {queue: tech}], ["上週整週", {start: "2026/01/05", end: "2026/01/11"}], ["台語專線的量", {language: nan}], ["從元旦開始算", {start: "2026/01/01"}], ["VIP 只看今天", {queue: vip, start: "2026/01/14"}], ["挽留組 十二月", {queue: retention, start: "2025/12/01", end: "2025/12/31"}], ["上週同樣這三天 做表", {start: "2026/01/05", end: "2026/01/07"}], ["不是帳務啦 技術的英語進線", {queue: tech, language: en}]]
    partial: ["日語的進線呢", "技術線 午休時段", "上週 重複來電不要算"]
    other_tool: ["AHT 包不包含話後處理 定義是？"]
    new_question: ["週一幾個人上線", "最久的等了多久", "滿意度幾分", "客人都打來問什麼", "誰接最多通", "掛斷的有回撥幾通", "好的 那文字客服量多少", "客訴案件也弄成交班格式", "帳單是幾號寄出的"]
    action: ["下週一加派五個人", "把未接名單丟給外撥組", "IVR 加一段忙線公告"]
    ambiguous: ["別條線呢", "那天等多久"]

- domain: office meeting rooms
  today: "2026-03-24"
  tools:
    - name: find_rooms
      description: Finds free meeting rooms.
      parameters: {type: object, required: [site, date, start_time], properties: {site: {enum: [neihu, nangang, hsinchu]}, date: {type: string, format: date}, start_time: {type: string, description: "HH:MM"}, duration_min: {type: integer}, seats: {type: integer}, video: {type: boolean}}}
      aliases: {site: {neihu: [內湖], nangang: [南港], hsinchu: [新竹, 竹科]}}
    - name: book_room
      description: Books a meeting room.
      parameters: {type: object, required: [room, date, start_time], properties: {room: {type: string}, date: {type: string, format: date}, start_time: {type: string}}}
  rounds:
    - question: 內湖明天兩點 8 人 一小時 有空的會議室嗎
      tool: find_rooms
      arguments: {site: neihu, date: "2026-03-25", start_time: "14:00", duration_min: 60, seats: 8}
      result: [{room: 玉山, floor: 7, capacity: 10, equipment: [Teams Room, 白板], free_until: "15:00"}, {room: 合歡, floor: 12, capacity: 20, equipment: [投影機], free_until: "17:30"}]
      answer: 玉山和合歡都有空，玉山大小比較剛好。要直接訂玉山 14:00–15:00 嗎？
  cases:
    reply: ["訂下去", "嗯嗯 可以", "先別 人數還沒定", "好 訂完會進我行事曆嗎", "不了 謝謝", "sure 感謝你"]
    presentation: ["兩間做個對照", "in English, 同事是外國人", "時間寫成下午幾點那種", "話少一點"]
    answered: ["玉山在幾樓", "合歡坐得下幾個", "哪間有白板", "玉山後面有人接著用嗎", "合歡空到幾點", "投影機是哪間有", "樓層低的是哪間"]
    refresh: ["剛有人說要釋出 再掃一次", "我離開了一下 這兩間還空著嗎", "會不會已經被搶走了 check 一下"]
    changed: [["四點的話呢", {start_time: "16:00"}], ["變 15 個人了", {seats: 15}], ["南港有嗎", {site: nangang}], ["週五早上十點", {date: "2026-03-27", start_time: "10:00"}], ["要開兩個半小時的話有哪間", {duration_min: 150}], ["竹科 要能視訊的", {site: hsinchu, video: true}], ["人數不限 全部空的都列", {seats: null}], ["記錯 是後天", {date: "2026-03-26"}]]
    partial: ["南港 要有窗戶的", "台中辦公室呢", "三點 可以吃東西的那種"]
    other_tool: ["Teams Room 是什麼東西"]
    new_question: ["玉山三點是誰訂的", "合歡投影機是 HDMI 還 type-C", "玉山分機多少", "Kevin 那時段有空嗎", "訪客 wifi 怎麼申請", "與會名單也做個對照表", "12 樓要另外刷卡嗎"]
    action: ["順便叫八杯咖啡", "把我今天五點那場取消", "幫客戶登記一個車位"]
    ambiguous: ["上次用的那間呢", "換那個時段看看"]

- domain: IT asset register
  today: "2026-08-05"
  tools:
    - name: list_assets
      description: Lists IT assets in the register.
      parameters: {type: object, required: [type], properties: {type: {enum: [laptop, monitor, phone, tablet]}, status: {enum: [in_stock, assigned, repair, retired]}, brand: {type: string}, min_ram_gb: {type: integer}}}
      aliases: {type: {laptop: [筆電, NB], monitor: [螢幕], phone: [公務機, 手機], tablet: [平板]}, status: {in_stock: [庫存, 閒置], assigned: [已配發], repair: [送修], retired: [報廢]}}
    - name: create_handover
      description: Creates a handover request for an asset.
      parameters: {type: object, required: [tag, employee], properties: {tag: {type: string}, employee: {type: string}}}
  rounds:
    - question: 庫存還有哪些筆電
      tool: list_assets
      arguments: {type: laptop, status: in_stock}
      result: [{tag: "NB-0412", model: ThinkPad T14, ram_gb: 32, warranty_end: "2028-02-10"}, {tag: "NB-0377", model: Dell Latitude 5440, ram_gb: 16, warranty_end: "2026-09-30"}, {tag: "NB-0450", model: MacBook Air, ram_gb: 24, warranty_end: "2027-05-01"}]
      answer: 有 ThinkPad T14、Dell Latitude 5440、MacBook Air 各一台。
    - question: ThinkPad 配給新人江品妤
      tool: create_handover
      arguments: {tag: "NB-0412", employee: 江品妤}
      result: {ok: true, request_no: "HO-5521", pickup_at: 5F IT 櫃台, pickup_from: "2026-08-07", handler: 阿凱, enrollment: Autopilot}
      answer: 已建立領用單 HO-5521，8/7 起可以領取。
  cases:
    presentation: ["改寫成給新人看的口吻", "日期後面加星期幾", "只留單號 我要複製", "英文再來一份", "縮成簡訊長度"]
    answered: ["去哪領", "要找誰拿", "她那台 RAM 多大", "ThinkPad 保固到何時", "Dell 的財編是？", "三台哪台最快過保", "好 所以單有開成功齁", "Mac 記憶體比 Dell 多多少"]
    small_talk: ["效率真高", "搞定 謝啦", "完美 收工"]
    refresh: ["庫存筆電再列一次最新的 看有沒有扣掉", "剛有離職的還機 閒置筆電有變多嗎", "筆電庫存重查"]
    changed: [["螢幕庫存呢", {type: monitor}], ["送修中的筆電有哪些", {status: repair}], ["已配發的 Apple 筆電", {status: assigned, brand: Apple}], ["報廢的平板", {type: tablet, status: retired}], ["不管狀態 32G 以上的 NB 都列", {status: null, min_ram_gb: 32}], ["公務機有沒有閒置的 條列", {type: phone}], ["螢幕 找 BenQ 的", {type: monitor, brand: BenQ}]]
    partial: ["docking 有庫存嗎", "螢幕要 27 吋以上", "已配發而且用超過四年的"]
    other_tool: ["上面寫的 Autopilot 是啥"]
    new_question: ["那台硬碟多大", "前一手是誰用的", "Dell 當初買多少錢", "她帳號開好了嗎", "江品妤哪天報到", "Mac 電池健康度", "謝謝 Office 授權還剩幾套", "預載軟體清單縮成一行給我", "IT 櫃台開到幾點"]
    action: ["再配一個滑鼠給她", "HO-5521 作廢", "Mac 那台也配給 Jason", "Dell 送延保"]
    ambiguous: ["剩下那台保固呢", "另一個新人的呢"]

- domain: treasury exchange rates
  today: "2026-10-07"
  tools: []
  rounds:
    - question: 今日美金對台幣
      tool: fx_rate
      arguments: {base: USD, quote: TWD, date: "2026-10-07"}
      result: {spot_bid: 31.425, spot_ask: 31.525, prev_close_mid: 31.39, book_rate: 31.2, source: 台灣銀行, quoted_at: "10:42"}
      answer: 即期買入 31.425、賣出 31.525。
  cases:
    presentation: ["小數兩位即可", "寫成 USD/TWD bid-ask 的格式", "請組成一句可放進 email 的話", "賣出價放前面", "照原本數字重述一遍，不必更新"]
    answered: ["spread 幾分", "哪家銀行的牌價", "幾點報的", "賣十萬美金給銀行可拿多少台幣", "跟前一日收盤比是升是貶", "入帳匯率是多少", "收到。買入價比 book rate 高多少"]
    small_talk: ["好，我再觀望", "台幣真弱", "有勞了"]
    refresh: ["現在呢 盤中一直在跳", "要下單了 給我這一刻的價", "央行好像進場了 再看", "十點多的太舊"]
    changed: [["日圓", {base: JPY}], ["九月底那天的", {date: "2026-09-30"}], ["歐元對美金", {base: EUR, quote: USD}], ["對人民幣呢", {quote: CNY}], ["上週五的港幣", {base: HKD, date: "2026-10-02"}], ["去年今天", {date: "2025-10-07"}], ["不是美金 是澳幣，取四位小數", {base: AUD}], ["昨日英鎊", {base: GBP, date: "2026-10-06"}]]
    partial: ["歐元 要兆豐的報價", "昨天下午三點整的", "日圓三個月遠期"]
    other_tool: ["book rate 公司是依什麼原則訂的"]
    new_question: ["今天最高到多少", "成交量多大", "我們美金部位還有多少", "電匯手續費多少", "本月匯兌損益", "感謝，美元定存利率呢", "避險合約也用同樣格式列", "Fed 下次何時開會", "這週有幾筆外幣要付"]
    action: ["先結匯五萬美金", "到 31.6 通知我", "把這個匯率登進 SAP"]
    ambiguous: ["另一個幣別也要", "用那天的算"]

- domain: injection moulding work orders
  today: "2026-11-05"
  tools:
    - name: list_work_orders
      description: 按车间查询生产工单。
      parameters: {type: object, required: [workshop], properties: {workshop: {enum: [注塑, 喷涂, 组装, 包装]}, status: {enum: [待开工, 生产中, 已完工, 暂停]}, due_before: {type: string, format: date, description: 交期不晚于此日}, customer: {type: string}, urgent: {type: boolean}}}
  rounds:
    - question: 注塑车间在产的工单
      tool: list_work_orders
      arguments: {workshop: 注塑, status: 生产中}
      result: [{wo: "MO-7731", product: 遥控器后盖, customer: 海川, plan_qty: 20000, done_qty: 16400, machine: "3号机", due: "2026-11-06"}, {wo: "MO-7745", product: 水箱盖, customer: 美辰, plan_qty: 8000, done_qty: 1200, machine: "7号机", due: "2026-11-12"}, {wo: "MO-7752", product: 按键支架, customer: 海川, plan_qty: 50000, done_qty: 25000, machine: "1号机", due: "2026-11-20", remark: 首件让步接收}]
      answer: 在产 3 张：遥控器后盖完成 82%，水箱盖 15%，按键支架 50%。
  cases:
    presentation: ["画成进度条", "慢的排前头", "百分比改成几成", "写成日报 正式点儿", "字太多 看着累"]
    answered: ["后盖还差多少个", "水箱盖在几号机上", "哪张交期最近", "这里头海川的有几张", "支架工单号多少", "计划数总共多少", "中，美辰那单啥时候交、做了多少", "有带备注的吗"]
    small_talk: ["成 心里有数了", "辛苦辛苦", "我去车间转转"]
    refresh: ["白班刚报完工 进度到哪了", "后盖这会儿干完没", "再同步一下 MES", "这产量是交班前的吧 不作数了"]
    changed: [["喷涂那边呢", {workshop: 喷涂}], ["还没开工的", {status: 待开工}], ["组装车间加急的", {workshop: 组装, urgent: true}], ["美辰已经完工的", {customer: 美辰, status: 已完工}], ["啥状态都要 交期 15 号及以前的", {status: null, due_before: "2026-11-15"}], ["有暂停的没", {status: 暂停}], ["包装的 也带百分比", {workshop: 包装}], ["待开工里最迟本周日要交的", {status: 待开工, due_before: "2026-11-08"}]]
    partial: ["冲压车间的", "待开工里用 ABS 料的", "组装的 海川的不要"]
    other_tool: ["让步接收啥意思"]
    new_question: ["后盖废品多少", "7号机谁在开", "水箱盖的料够不够", "支架今天一天做了多少", "3号机模具啥时候保养", "做完的入库了几个", "行 再把停机记录写成日报", "海川这单货值多少", "食堂今晚有加班餐吗"]
    action: ["后盖标成加急", "支架先停 机台让给水箱盖", "打印 MO-7745 的流转卡"]
    ambiguous: ["海川那张在哪台机", "那个车间也看下"]

- domain: SQL over a mountains and rivers database
  today: "2026-09-22"
  tools: []
  rounds:
    - question: 表里都有哪些山
      tool: db_query
      arguments: {sql: "SELECT 名称 FROM 山峰"}
      result: "OK, 136 rows"
      answer: 一共 136 座山。
    - question: 海拔五千米以上的
      tool: db_query
      arguments: {sql: "SELECT 名称 FROM 山峰 WHERE 海拔 > 5000"}
      result: "OK, 29 rows"
      answer: 有 29 座。
  cases:
    new_question: ["在四川的", "从高到矮", "名字报一下", "八千以上几座", "最矮的是哪座", "分别属于什么山脉", "只保留名称和省份", "还没人登顶过的", "头三个", "我有高反，太高的去不了", "按首登年份先后", "哪个省最多", "西藏的不要", "平均多高", "三千到五千之间的", "有火山吗", "贡嘎应该在里头吧", "门票多少钱", "经纬度也显示", "第二高的", "最高和最低差多少米", "有冰川的占几座", "那河流呢，最长的五条", "是5A景区的有哪些", "按拼音顺序列出来", "每条山脉取最高的一座", "在国境线上的", "好，发源于这些山的河有哪些", "冬天估计大多都封山", "离成都最近的", "海拔那列用英尺显示", "别名是空的有多少", "名字三个字的", "比玉龙雪山还高的", "游客量后五位"]
    presentation: ["两个数合成一句话说", "回答完整点，带上主语"]
    answered: ["那没超过五千的就是多少座", "占总数百分之几"]
    small_talk: ["好家伙", "涨见识 多谢"]
    refresh: ["有几条海拔录错刚改好，同样条件再数数"]
    ambiguous: ["那一座呢"]
