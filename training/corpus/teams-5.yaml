- domain: B2B sales pipeline
  today: "2026-05-13"
  tools:
    - name: list_deals
      description: Lists sales deals.
      parameters: {type: object, properties: {owner: {type: string, description: First name of the sales rep}, stage: {enum: [lead, proposal, won, lost]}, quarter: {type: string, description: "Like 2026-Q1"}, min_value: {type: number}}}
      aliases: {stage: {lead: [潛在], proposal: [提案], won: [成交], lost: [流失]}}
  rounds:
    - question: jasons deals in proposal this q
      tool: list_deals
      arguments: {owner: Jason, stage: proposal, quarter: "2026-Q2"}
      result: [{account: Pixelon, deal_value: 42500, win_probability: 0.7, close_date: "2026-05-29", contact_name: Nora, next_step: legal review}, {account: Kumo, deal_value: 18200, win_probability: 0.4, close_date: "2026-06-19", contact_name: Ben, next_step: second demo}]
      answer: He has two, Pixelon at $42,500 and Kumo at $18,200.
  cases:
    presentation: ["round to the nearest k", "smallest first pls", "make it a quick recap", "plain text no formatting", "now in chinese", "取整數到千就好", "做成開會用的摘要", "現在改用中文講", "給我純文字", "弄成两列", "写成周报的格式"]
    answered: ["sum of both?", "which is likelier to close", "next step on pixelon?", "when does the big one close", "Kumo勝率多少", "哪個案子先結", "Pixelon窗口是誰", "加權後總共多少", "Kumo下一步做什么", "两单差多少钱"]
    small_talk: ["go jason", "solid, thx", "ttyl", "有機會喔", "好 我有底了", "厉害了"]
    refresh: ["he just updated the crm", "r both still in proposal", "requery pls", "他剛改了金額 重抓", "這是最新的嗎 再確認", "刷新下列表"]
    changed: [["and emilys", {owner: Emily}], ["won ones last q", {stage: won, quarter: "2026-Q1"}], ["whole team pls", {owner: null}], ["第三季呢", {quarter: "2026-Q3"}], ["流失的有哪些", {stage: lost}], ["Sam的 五萬以上", {owner: Sam, min_value: 50000}]]
    partial: ["won deals in apac only", "Emily的 不含續約"]
    new_question: ["whats his quota", "noras phone number?", "who r we up against", "Pixelon給了幾折", "上次拜訪是哪天", "Kumo有多少員工", "會議紀錄條列一下", "提成怎么算"]
    action: ["把Kumo轉給Emily"]
    ambiguous: ["and hers?", "另一個業務呢", "那个季度呢"]

- domain: hair salon price list
  today: "2026-11-20"
  tools: []
  rounds:
    - question: 東區店染髮多少 我長髮
      tool: get_service_prices
      arguments: {salon: 東區, service: 染髮, hair_length: long}
      result: [{stylist: Coco, title: director, price: 3800, duration_hours: 3, day_off: Monday, includes_wash: true}, {stylist: Allen, title: senior, price: 2900, duration_hours: 2.5, day_off: Wednesday, includes_wash: true}, {stylist: Nini, title: junior, price: 2200, duration_hours: 3, day_off: Sunday, includes_wash: false}]
      answer: Coco 3,800、Allen 2,900、Nini 2,200。
  cases:
    presentation: ["low to high pls", "full sentences pls", "can u do english", "hard to read, space it out", "add NT$ to those", "價錢後面加個元", "從便宜排到貴", "這樣好難讀 換行", "講完整一點", "用表格显示", "再发一遍给我"]
    answered: ["does nini include a wash", "whens cocos day off", "which one is the director", "coco vs nini price diff", "Allen要染多久", "誰星期天休假", "三千以下有誰", "Coco有含洗嗎", "Allen是什么级别", "最贵的是谁"]
    small_talk: ["pricey but ok", "thank youuu", "new hair new me", "我考慮一下喔", "好唷 感恩", "有点小贵哈"]
    refresh: ["didnt prices just go up", "is that the current list? recheck", "pull the prices again", "聽說今天調價了", "幫我重看一次價目", "价格更新过吧 再查"]
    changed: [["what abt short hair", {hair_length: short}], ["its more medium tbh", {hair_length: medium}], ["if i chop it short first?", {hair_length: short}], ["燙髮呢", {service: 燙髮}], ["士林店多少", {salon: 士林}], ["新竹店的護髮", {salon: 新竹, service: 護髮}]]
    partial: ["short hair, ammonia free dye only", "燙髮 只要男設計師"]
    new_question: ["is allen free tmrw", "does that include bleach", "can i see cocos work", "顏色可以撐多久", "Nini做幾年了", "新客有優惠嗎", "幾點打烊", "能用支付宝吗"]
    action: ["book me w allen", "我要預約Coco"]
    ambiguous: ["how much for the other thing", "那個多少錢", "做另外那种呢"]

- domain: parking app
  today: "2026-06-06"
  tools:
    - name: find_parking
      description: Lists car parks near a place.
      parameters: {type: object, required: [near], properties: {near: {type: string, description: Name of a place}, vehicle: {enum: [car, scooter]}, radius_m: {type: integer}, ev_charger: {type: boolean}}}
      aliases: {vehicle: {car: [汽車], scooter: [機車, 摩托车]}}
  rounds:
    - question: parking near Taipei 101
      tool: find_parking
      arguments: {near: Taipei 101, vehicle: car, radius_m: 500}
      result: [{lot_name: City Hall, spaces_free: 37, hourly_rate: 50, distance_m: 420, height_limit_m: 2.1, daily_cap: 400}, {lot_name: Songzhi, spaces_free: 3, hourly_rate: 80, distance_m: 120, height_limit_m: 1.8, daily_cap: null}]
      answer: City Hall has 37 spaces, 420 m away. Songzhi has 3, 120 m away.
  cases:
    presentation: ["nearest first", "in feet pls", "im driving keep it brief", "one more time?", "use km", "我在開車 講短點", "近的先講", "距離用公里", "沒聽清楚 重講", "中文播报一下", "一句话说完"]
    answered: ["which ones cheaper", "3 hrs at city hall is how much", "height limit at songzhi?", "is there a daily max", "how much farther is city hall", "松智一小時多少", "哪個比較近", "車高兩米進得去哪個", "市府停整天最多多少", "哪个车位多", "两个一共多少空位"]
    small_talk: ["k heading there", "traffic is awful", "ty bot", "好 快到了", "假日真難停", "谢了兄弟"]
    refresh: ["songzhi full yet?", "almost there, still got spots?", "update pls", "現在剩幾格", "車位再更新一下", "还有位吗 再看一眼"]
    changed: [["within 1km", {radius_m: 1000}], ["need an ev charger", {ev_charger: true}], ["near Taipei Arena instead", {near: Taipei Arena}], ["機車的呢", {vehicle: scooter}], ["饒河夜市附近呢", {near: 饒河夜市}], ["八百公尺內 要能充電", {radius_m: 800, ev_charger: true}]]
    partial: ["within 1km, indoor only", "機車 要免費的"]
    new_question: ["wheres the entrance", "can i pay w easycard", "monthly rate at city hall?", "松智開到幾點", "消費可以折抵嗎", "市府總共幾層", "路上會塞嗎", "我有没有欠停车费"]
    action: ["save me a spot at songzhi", "幫我繳停車費"]
    ambiguous: ["what abt over there", "那附近呢", "另一头呢"]

- domain: phone repair shop
  today: "2026-09-02"
  tools:
    - name: get_repair_quote
      description: Quotes a repair for a phone.
      parameters: {type: object, required: [model, part], properties: {model: {type: string, description: Phone model}, part: {enum: [screen, battery, camera]}, grade: {enum: [original, aftermarket]}, express: {type: boolean}}}
      aliases: {part: {screen: [螢幕, 屏幕], battery: [電池, 电池], camera: [鏡頭]}, grade: {original: [原廠], aftermarket: [副廠]}}
  rounds:
    - question: iPhone 14 換原廠電池多少
      tool: get_repair_quote
      arguments: {model: iPhone 14, part: battery, grade: original}
      result: {parts_cost: 2100, labor_fee: 400, total_price: 2500, repair_minutes: 40, warranty_days: 180, in_stock: true}
      answer: 原廠電池連工帶料 2,500 元。
    - question: and the screen
      tool: get_repair_quote
      arguments: {model: iPhone 14, part: screen, grade: original}
      result: {parts_cost: 7300, labor_fee: 600, total_price: 7900, repair_minutes: 90, warranty_days: 90, in_stock: false}
      answer: An original screen is NT$7,900 in total, but it's out of stock.
  cases:
    presentation: ["write it like a quote", "back to chinese pls", "sorry, once more", "more polite pls", "just the price thx", "切回中文", "寫成報價單的格式", "只講價錢", "幫我潤飾一下", "金额用大写", "说得简洁些"]
    answered: ["how much for both", "labor on the screen?", "how long does the battery take", "whats the screen warranty", "which repair is quicker", "螢幕要修多久", "電池保固幾天", "螢幕零件本身多少", "兩個工錢差多少", "哪个保修更长", "缺货的是哪个"]
    small_talk: ["ouch", "rip my phone", "ok thx for the info", "快可以買新的了", "好吧 我了解了", "太贵了吧"]
    refresh: ["screen in stock now?", "a shipment just came, recheck", "requote that pls", "螢幕到貨了嗎", "再報一次最新價", "现在还缺货吗"]
    changed: [["aftermarket?", {grade: aftermarket}], ["sry its an iPhone 15", {model: iPhone 15}], ["w express service", {express: true}], ["換鏡頭呢", {part: camera}], ["副廠電池多少", {part: battery, grade: aftermarket}], ["Pixel 8的呢", {model: Pixel 8}]]
    partial: ["what abt the charging port", "副廠的 要到府維修"]
    new_question: ["will i lose my data", "when will the screen arrive", "got a loaner phone?", "修完還防水嗎", "保固包含摔壞嗎", "舊機回收價多少", "週日有開嗎", "检测要收费吗"]
    action: ["order the screen for me", "幫我排明天換電池"]
    ambiguous: ["and my other phone", "我媽那支呢", "另一台机子呢"]

- domain: cafe shift roster
  today: "2026-04-08"
  tools: []
  rounds:
    - question: 明天 Daan 店誰上班
      tool: get_roster
      arguments: {store: Daan, date: "2026-04-09"}
      result: {manager_on_duty: Joyce, unfilled_shifts: 1, shifts: [{staff_name: Ken, role: barista, start_time: "07:00", end_time: "15:00"}, {staff_name: Lulu, role: cashier, start_time: "10:00", end_time: "16:00"}, {staff_name: Omar, role: barista, start_time: "14:00", end_time: "21:00"}]}
      answer: Ken 07:00–15:00、Lulu 10:00–16:00、Omar 14:00–21:00，還有一個班沒人。
  cases:
    presentation: ["english so omar can read it", "make it a timetable", "names only", "format for the group chat", "sort by name", "排成班表的樣子", "只要名字", "時間寫成早上下午", "做成雙語的", "按下班时间排", "改成群公告的语气"]
    answered: ["whos the manager that day", "who starts first", "how many hrs is lulu on", "do ken n omar overlap", "誰最晚下班", "收銀是誰", "Ken上幾個小時", "中午十二點有誰在", "值班经理是谁", "三个人总工时多少"]
    small_talk: ["poor ken lol", "thx see u tmrw", "all good", "大家辛苦了", "好 明天見", "晚安啦"]
    refresh: ["anyone take that shift yet", "joyce just edited it", "grab the newest roster", "缺的班補到人了嗎", "有人剛換班 再看一下", "排班改了 重新查"]
    changed: [["today?", {date: "2026-04-08"}], ["whos on sat", {date: "2026-04-11"}], ["Beitou store on fri", {store: Beitou, date: "2026-04-10"}], ["後天呢", {date: "2026-04-10"}], ["Neihu店呢", {store: Neihu}], ["下週一的班", {date: "2026-04-13"}]]
    partial: ["sunday, part timers only", "週五的 只看實習生"]
    new_question: ["whats lulus number", "when is kens break", "whats the hourly pay", "Omar這個月遲到幾次", "鑰匙在誰那", "開店流程列一下", "豆子還夠嗎", "哪天发工资"]
    action: ["put me on the open shift", "幫我跟Ken換班"]
    ambiguous: ["那天是誰", "那个人呢"]
