- domain: office bubble tea order
  today: "2026-04-14"
  tools:
    - name: get_drink_menu
      description: Lists the drinks on sale at a branch.
      parameters: {type: object, required: [branch], properties: {branch: {enum: [Neihu, Xinyi, Nangang]}, category: {enum: [milk_tea, fruit_tea, coffee]}, size: {enum: [medium, large]}, max_price: {type: integer}}}
      aliases: {branch: {Neihu: [內湖, 内湖], Xinyi: [信義, 信义], Nangang: [南港]}, category: {milk_tea: [奶茶], fruit_tea: [水果茶], coffee: [咖啡]}, size: {medium: [中杯], large: [大杯]}}
  rounds:
    - question: 內湖店大杯奶茶有哪些
      tool: get_drink_menu
      arguments: {branch: Neihu, category: milk_tea, size: large}
      result: [{drink_name: 珍珠奶茶, price: 65, calories: 620, hot_available: true, sold_out: false}, {drink_name: 烏龍奶茶, price: 55, calories: 410, hot_available: true, sold_out: false}, {drink_name: 布丁奶茶, price: 70, calories: 560, hot_available: false, sold_out: true}]
      answer: 有珍珠奶茶 65 元、烏龍奶茶 55 元，布丁奶茶目前賣完了。
  cases:
    presentation: ["in english pls", "can u make it a list", "too long lol", "say that again?", "cheap to expensive pls", "幫我做成表格", "講短一點", "品名翻成英文", "排成能貼群組的樣子", "用简体写一下", "一行一个"]
    answered: ["which ones cheapest", "how many cals in the oolong", "can the pearl one be hot", "how much for 3 oolongs", "whats the pudding one cost", "珍奶熱量多少", "烏龍可以做熱的嗎", "珍奶比烏龍貴多少", "賣完的是哪一杯", "哪个热量最低", "两杯珍奶多少钱"]
    small_talk: ["ty ty", "omg yum", "好喔謝謝", "看了好想喝", "好的谢谢啦"]
    refresh: ["is the pudding back in stock yet", "check again pls", "they just updated the menu", "再查一次看看", "布丁現在還是賣完嗎", "刷新一下菜单"]
    changed: [["what abt xinyi", {branch: Xinyi}], ["fruit teas?", {category: fruit_tea}], ["nangang, medium", {branch: Nangang, size: medium}], ["那中杯呢", {size: medium}], ["改看咖啡", {category: coffee}], ["信義店60元以下的", {branch: Xinyi, max_price: 60}]]
    partial: ["what abt the banqiao shop", "南港店無咖啡因的"]
    new_question: ["how much sugar in the oolong", "thx, when do they close", "加椰果多少錢", "珍珠是哪裡產的", "上週的訂單做成表格", "自帶杯有折扣嗎", "哪个卖得最好"]
    action: ["order 2 oolongs for me", "幫我點一杯珍奶"]
    ambiguous: ["what abt the other shop", "那一家呢", "换另一个看看"]

- domain: software support queue
  today: "2026-05-20"
  tools:
    - name: list_tickets
      description: Lists support tickets.
      parameters: {type: object, properties: {status: {enum: [open, pending, closed]}, priority: {enum: [low, normal, urgent]}, assignee: {type: string, description: First name of the agent}}}
      aliases: {status: {open: [未處理], pending: [等待中], closed: [已結案, 已关闭]}, priority: {low: [低], normal: [一般], urgent: [緊急, 紧急]}}
  rounds:
    - question: any urgent tix still open
      tool: list_tickets
      arguments: {status: open, priority: urgent}
      result: {total: 3, tickets: [{ticket_id: "T-4410", subject: Login loop, customer: Brightly, assignee: Wendy, hours_waiting: 9}, {ticket_id: "T-4418", subject: Export fails, customer: Hoshi, assignee: Leo, hours_waiting: 4}, {ticket_id: "T-4421", subject: Double charge, customer: Mango Inc, assignee: Wendy, hours_waiting: 1}]}
      answer: Three are open. T-4410 is a login loop, T-4418 a failing export and T-4421 a double charge.
  cases:
    presentation: ["tldr pls", "bullets plz", "make it slack friendly", "chinese pls", "用中文說", "可以條列嗎", "寫成給主管看的版本", "再簡短一些", "翻译成中文吧", "整理成表格"]
    answered: ["whos on the login one", "which has waited longest", "how many of those r wendys", "which customer got double charged", "k and whos got 4418", "匯出那張是誰負責", "4410等多久了", "登入問題是哪個客戶", "這三張平均等幾小時", "Leo手上是哪张", "哪张等得最短"]
    small_talk: ["ugh what a day", "gotcha thanks", "kk noted", "了解 感謝", "今天真的好忙", "收到收到"]
    refresh: ["leo just closed one, how many now", "refresh the queue", "any new ones come in since", "現在還是三張嗎", "重新撈一下", "再查一遍吧"]
    changed: [["and the pending ones", {status: pending}], ["normal priority?", {priority: normal}], ["any priority, just leo", {priority: null, assignee: Leo}], ["已結案的呢", {status: closed}], ["不限緊急程度", {priority: null}], ["改查Wendy等待中的", {assignee: Wendy, status: pending}]]
    partial: ["closed ones from vip accounts only", "一般的 只要電話進線"]
    new_question: ["what plan is hoshi on", "whats wendys last reply say", "summarize the 4410 thread", "Brightly的電話多少", "登入問題的原因是什麼", "Leo今天有上班嗎", "謝啦 本月滿意度多少", "重复扣了多少钱"]
    action: ["assign 4421 to leo", "把4418結案"]
    ambiguous: ["and that other guy?"]

- domain: hotel room search
  today: "2026-07-06"
  tools:
    - name: search_rooms
      description: Finds free hotel rooms.
      parameters: {type: object, required: [city, check_in], properties: {city: {enum: [Tainan, Taichung, Hualien]}, check_in: {type: string, format: date}, nights: {type: integer}, guests: {type: integer}}}
      aliases: {city: {Tainan: [台南], Taichung: [台中], Hualien: [花蓮, 花莲]}}
  rounds:
    - question: tainan this fri, 1 night 2 ppl
      tool: search_rooms
      arguments: {city: Tainan, check_in: "2026-07-10", nights: 1, guests: 2}
      result: [{room_type: Standard, nightly_rate: 2400, breakfast_included: false, size_sqm: 22, rooms_left: 5, free_cancellation: false}, {room_type: Deluxe, nightly_rate: 3300, breakfast_included: true, size_sqm: 31, rooms_left: 1, free_cancellation: true}]
      answer: There's a Standard at NT$2,400 and a Deluxe at NT$3,300.
  cases:
    presentation: ["side by side pls", "keep it short", "in mandarin for my mom", "come again?", "write it like a text msg", "中文再講一次", "兩間並排給我看", "貴的放前面", "講重點就好", "说简单点", "麻烦用中文"]
    answered: ["does deluxe come w breakfast", "how big is the standard", "can i cancel the deluxe for free", "how much each if we split standard", "豪華房剩幾間", "標準房有早餐嗎", "哪間比較大", "哪間可以免費取消", "便宜的那间多大", "标准间还有几间"]
    small_talk: ["sweet thx", "cant wait!!", "lemme ask my bf", "好期待喔", "我再想想 謝謝", "行 我知道了"]
    refresh: ["is that last deluxe still there", "that was an hr ago, recheck", "get the latest rates", "房價有變嗎", "幫我更新一下房況", "现在还有房吗"]
    changed: [["how abt sat", {check_in: "2026-07-11"}], ["make it 2 nights", {nights: 2}], ["hualien for 4 ppl", {city: Hualien, guests: 4}], ["台中呢", {city: Taichung}], ["7/17入住 住三晚", {check_in: "2026-07-17", nights: 3}]]
    partial: ["花蓮要有海景的"]
    new_question: ["does deluxe have a tub", "what time is checkout", "how much is an extra bed", "早餐幾點開始", "有停車場嗎", "標準房在幾樓", "入住須知翻成中文", "离车站远不远"]
    action: ["book the deluxe", "幫我訂標準房"]
    ambiguous: ["what abt the other date", "換那天好了", "那边的呢"]

- domain: mobile carrier data usage
  today: "2026-03-22"
  tools: []
  rounds:
    - question: 0912345678 這個月用多少網路
      tool: get_line_usage
      arguments: {phone_number: "0912345678", month: "2026-03"}
      result: {data_used_gb: 18.64, data_limit_gb: 24, call_minutes: 87, sms_count: 6, plan_name: Flex 599, reset_date: "2026-04-01", throttled: false}
      answer: 這個月用了大約 19GB，上限是 24GB。
  cases:
    presentation: ["exact number pls", "in mb?", "english plz", "just the number", "dont round it", "不要四捨五入", "換成MB", "說白話一點", "剛剛沒看清楚 再說一次", "给我精确数字", "用英文说一遍"]
    answered: ["how much do i have left", "what plan am i on", "how many mins did i call", "does it say im throttled", "還剩幾G", "簡訊傳了幾封", "流量哪天歸零", "通話有超過一小時嗎", "我是什么套餐", "用了百分之几"]
    small_talk: ["phew ok", "i watch too much youtube lol", "那我省著點用", "好 謝謝你喔", "明白了 多谢"]
    refresh: ["just streamed a movie, how abt now", "that looks outdated", "pull it again", "我剛開熱點 再看一下", "給我最新用量", "数据不对吧 重查"]
    changed: [["last month?", {month: "2026-02"}], ["do 0933111222 too", {phone_number: "0933111222"}], ["what abt jan", {month: "2026-01"}], ["去年12月呢", {month: "2025-12"}], ["換查0987654321", {phone_number: "0987654321"}], ["0955000123二月的", {phone_number: "0955000123", month: "2026-02"}]]
    partial: ["feb but weekends only", "上個月只算晚上的"]
    new_question: ["which app used the most", "when does my contract end", "how much is 5 more gigs", "這期帳單多少", "國際電話一分鐘多少", "有吃到飽方案嗎", "通話明細列成表格", "副卡的上限是多少"]
    action: ["add 5gb for me", "幫我升級方案"]
    ambiguous: ["and my other number", "另一支呢"]

- domain: coworking meeting rooms
  today: "2026-09-15"
  tools:
    - name: find_meeting_rooms
      description: Lists meeting rooms that are free at a time.
      parameters: {type: object, required: [date, start_time], properties: {date: {type: string, format: date}, start_time: {type: string, description: "HH:MM"}, min_seats: {type: integer}, floor: {type: integer}}}
  rounds:
    - question: 明天下午兩點 5樓有空的 meeting room 嗎
      tool: find_meeting_rooms
      arguments: {date: "2026-09-16", start_time: "14:00", floor: 5}
      result: [{room_name: Maple, seats: 4, has_projector: false, free_until: "15:00", hourly_fee: 300}, {room_name: Cedar, seats: 10, has_projector: true, free_until: "17:00", hourly_fee: 700}, {room_name: Birch, seats: 6, has_projector: true, free_until: "14:30", hourly_fee: 450}]
      answer: 有三間：Maple、Cedar 和 Birch。
  cases:
    presentation: ["eng version pls", "number them", "abc order pls", "one line only", "repeat pls", "照字母排", "加上編號", "不用重查 列成表就好", "改成英文給同事看", "分行写", "再说一遍呗"]
    answered: ["which is biggest", "does maple have a projector", "cedar is free til when", "how much for 2 hrs in cedar", "which fits 8", "Birch坐幾個人", "哪幾間有投影機", "最便宜是哪間", "好 Maple一小時多少", "哪间能用最久", "Birch能用到几点"]
    small_talk: ["perfect ty", "ur the best", "brb meeting", "太好了 感恩", "會也太多了吧", "好嘞 辛苦"]
    refresh: ["is cedar still free", "someone just cancelled, look again", "reload pls", "會不會被訂走了", "再幫我確認一次空房", "重新看下有没有空"]
    changed: [["3pm instead", {start_time: "15:00"}], ["any floor is fine", {floor: null}], ["thurs at 10am", {date: "2026-09-17", start_time: "10:00"}], ["六樓呢", {floor: 6}], ["不是明天 是今天", {date: "2026-09-15"}], ["8樓 至少12人的", {floor: 8, min_seats: 12}]]
    partial: ["6th floor w a window", "四點的 要隔音好的"]
    new_question: ["does cedar have a whiteboard", "who has birch after that", "whats the wifi pw", "Maple可以吃東西嗎", "投影機是什麼接頭", "超時怎麼收費", "我還剩多少點數", "访客怎么进门"]
    action: ["grab cedar for me", "幫我預約Maple"]
    ambiguous: ["另一個時段呢", "换成那个时间"]

- domain: online shop sales dashboard
  today: "2026-06-11"
  tools:
    - name: sales_summary
      description: Sales totals for a period and a channel.
      parameters: {type: object, required: [start_date, end_date], properties: {start_date: {type: string, format: date}, end_date: {type: string, format: date}, channel: {enum: [website, shopee, momo]}}}
      aliases: {channel: {website: [官網, 官网], shopee: [蝦皮, 虾皮]}}
  rounds:
    - question: 官網五月業績
      tool: sales_summary
      arguments: {start_date: "2026-05-01", end_date: "2026-05-31", channel: website}
      result: {revenue: 842350, order_count: 610, refund_amount: 21400, new_customers: 188, top_product: Linen shirt}
      answer: 官網五月營收約 84 萬。
    - question: shopee?
      tool: sales_summary
      arguments: {start_date: "2026-05-01", end_date: "2026-05-31", channel: shopee}
      result: {revenue: 517820, order_count: 745, refund_amount: 33900, new_customers: 302, top_product: Canvas tote}
      answer: Shopee made about NT$518k in May.
  cases:
    presentation: ["full figure not 518k", "make it sound formal", "word it for my boss", "add commas to the number", "say it in chinese", "用萬當單位", "給我完整數字", "寫成一句週報", "語氣正式一點", "别用k 写全", "改成汇报的口吻"]
    answered: ["which channel made more", "both combined?", "how many orders on shopee", "avg order value for shopee", "best seller on the site?", "蝦皮退款多少", "兩邊營收差多少", "哪邊新客比較多", "官網幾張單", "虾皮什么最好卖", "两边一共多少单"]
    small_talk: ["not bad at all", "nice work team", "thx thats all", "比想像中好耶", "老闆應該會開心", "不错不错"]
    refresh: ["finance just fixed the shopee data", "rerun that", "r those numbers still current", "剛補了幾筆單 再算一次", "重跑一次報表", "后台刚同步完 再拉下"]
    changed: [["momo?", {channel: momo}], ["same for april", {start_date: "2026-04-01", end_date: "2026-04-30"}], ["all channels together", {channel: null}], ["上週的呢", {start_date: "2026-06-01", end_date: "2026-06-07"}], ["官網昨天的", {channel: website, start_date: "2026-06-10", end_date: "2026-06-10"}]]
    partial: ["what abt amazon", "momo只算會員的"]
    new_question: ["whats our profit on that", "how many totes did we sell", "top refund reasons?", "蝦皮抽成多少", "第二名的商品是什麼", "五月目標是多少", "庫存也做成表格", "官网访客有多少"]
    action: ["email this to amy", "幫我把托特包下架"]
    ambiguous: ["vs that other period?", "跟那次比呢", "那个数呢"]
