- domain: physio clinic insurance billing
  today: "2026-03-04"
  tools:
    - name: list_claims
      description: Lists insurance claims by payer and status.
      parameters: {type: object, required: [status], properties: {status: {enum: [denied, pending, paid]}, payer: {enum: [Aetna, Cigna, Medicare, Humana]}, service_month: {type: string, description: YYYY-MM}, min_billed: {type: number}}}
  rounds:
    - question: cigna denials for feb
      tool: list_claims
      arguments: {status: denied, payer: Cigna, service_month: "2026-02"}
      result: {count: 2, claims: [{claim_no: "C-20931", pt: R. Alvarez, dos: "2026-02-06", cpt: "97110", billed: 340, denial_code: CO-197, appeal_by: "2026-04-20"}, {claim_no: "C-21007", pt: M. Feld, dos: "2026-02-17", cpt: "97140", billed: 185, denial_code: CO-16, appeal_by: "2026-05-01"}]}
      answer: There are two, C-20931 for $340 (CO-197) and C-21007 for $185 (CO-16). Should I start appeals for both?
  cases:
    presentation: ["tab separated so it pastes", "smaller one first", "rephrase for the owner she doesnt know billing", "strip the codes n resend that here"]
    answered: ["whats the deadline on the 340", "which pts", "how much is at stake total", "when was feld seen", "same procedure code on both?", "wait which expires first", "Alvarez 那筆申報多少錢"]
    reply: ["yes both", "just the big one", "no ill call them first", "pls do, how long will that take", "👍", "hold off til monday"]
    refresh: ["new era just posted, still only 2?", "cigna rep says one got reprocessed, peek again", "rerun that report real quick"]
    changed: [["aetna too pls", {payer: Aetna}], ["whats pending", {status: pending}], ["jan", {service_month: "2026-01"}], ["all payers, 500+", {payer: null, min_billed: 500}], ["medicare paid in dec, by service month", {payer: Medicare, status: paid, service_month: "2025-12"}], ["forget the month, all cigna denials", {service_month: null}], ["humana not cigna sry. short list", {payer: Humana}]]
    partial: ["bcbs?", "jan, telehealth visits only", "every payer other than medicare"]
    other_tool: ["whats CO-197 mean", "define that second code for me"]
    new_question: ["allowed amt on the alvarez one", "which therapist saw feld", "when did we submit them", "was there an auth on file", "alvarez member id", "whats the deadline on C-20855", "bullet out the visit note for 2/6", "cigna provider line #?", "how often do we win these"]
    action: ["write off the 185", "bill feld directly", "fax the notes over to cigna"]
    ambiguous: ["dos on that one?"]

- domain: lettings agency
  today: "2026-08-18"
  tools:
    - name: rent_arrears
      description: Tenancies that are behind on rent.
      parameters: {type: object, properties: {building: {type: string}, min_days_late: {type: integer}, landlord: {type: string}, include_former: {type: boolean, description: Include former tenants}}}
    - name: send_reminder
      description: Sends a rent reminder to a flat.
      parameters: {type: object, required: [flat], properties: {flat: {type: string}}}
  rounds:
    - question: chase flat 2 at alder court
      tool: send_reminder
      arguments: {flat: Alder Court 2}
      result: {sent: true, via: sms, ref: "RM-6610"}
      answer: Reminder sent to Flat 2.
    - question: whos behind there overall
      tool: rent_arrears
      arguments: {building: Alder Court}
      result: [{Flat: "2", Tenant: J. Okafor, "Owed (£)": 950, "Days late": 17, "Rent pcm": 950, Guarantor: true}, {Flat: "7", Tenant: S. Whitlock, "Owed (£)": 3300, "Days late": 78, "Rent pcm": 1100, Guarantor: false, Flag: Breathing Space}, {Flat: "11", Tenant: A. Petrescu, "Owed (£)": 120, "Days late": 4, "Rent pcm": 1025, Guarantor: false}]
      answer: Flat 7 owes £3,300 (flagged Breathing Space), Flat 2 £950 and Flat 11 £120.
  cases:
    presentation: ["by flat number pls", "posh it up for the landlord", "can i have that as a wee table", "dont rerun it, just lose the bit in brackets", "once more for the hard of thinking"]
    answered: ["whos in 7", "how many months is that for whitlock", "grand total?", "any of them got a guarantor", "how late is 11", "crikey. whats 7's monthly", "did that reminder go by text or email", "拖最久的是哪一戶"]
    small_talk: ["what a faff", "ur a star x", "roll on friday"]
    refresh: ["okafor swears he's just paid", "bank feed's been in since, same three?", "give it a refresh would you", "has the 120 landed yet"]
    changed: [["birch house?", {building: Birch House}], ["whole portfolio", {building: null}], ["incl ppl who've moved out", {include_former: true}], ["all buildings, 30 days or more", {building: null, min_days_late: 30}], ["everything owned by Hargreaves, any block", {landlord: Hargreaves, building: null}], ["i meant Alder Mews, doh", {building: Alder Mews}], ["quay point, at least 2 weeks late, names only", {building: Quay Point, min_days_late: 14}]]
    partial: ["birch house, students only", "all blocks apart from this one", "quay point ones on housing benefit"]
    other_tool: ["whats breathing space", "what are the rules when someones got that flag"]
    new_question: ["who is okafors guarantor", "how much deposit do we hold for 7", "when does whitlocks tenancy end", "whats the rent on flat 5", "has he opened the reminder", "flat 7 payment history, oldest first", "fab. is the gas cert due there", "how many empties have we got", "why's 11 short"]
    action: ["chase 11 as well", "write to flat 2's guarantor", "waive the 120"]
    ambiguous: ["and the block over the road", "same for his other place"]

- domain: 社區管理室
  today: "2026-12-16"
  tools: []
  rounds:
    - question: A棟 12F-3 有包裹沒領嗎
      tool: list_parcels
      arguments: {building: A, unit: "12F-3", picked_up: false}
      result: [{編號: "P0412", 收件人: 周雅婷, 物流: 黑貓, 到件日: "2026-12-15", 類型: 冷凍, 存放位置: 冰櫃2}, {編號: "P0377", 收件人: 周志明, 物流: 郵局, 到件日: "2026-12-08", 類型: 寄存送達, 存放位置: 櫃台抽屜}, {編號: "P0419", 收件人: 周雅婷, 物流: 蝦皮, 到件日: "2026-12-16", 類型: 一般, 存放位置: B架}]
      answer: 有三件，一件冷凍、一件一般，還有一件寄存送達。
  cases:
    presentation: ["打成 LINE 訊息的樣子 我自己傳", "tenant is a foreigner, english version pls", "照急迫程度重新講一次", "短一點啦 後面在排隊", "加個敬語"]
    answered: ["冷凍的放哪", "放最久的幾天了", "who are they addressed to", "which courier brought the frozen one", "周先生的編號幾號", "喔喔 今天到的是哪件", "anything from shopee", "雅婷的有幾件"]
    small_talk: ["雙12真的會死人", "賀 多謝", "冰櫃快爆了啦哈哈"]
    refresh: ["晚班說剛領走了 系統有銷嗎", "貨車剛又來一批 這戶有多嗎", "麻煩再確認一次最新的", "still three?"]
    changed: [["5F-1 呢", {unit: "5F-1"}], ["B棟同一戶號", {building: B}], ["已經領走的", {picked_up: true}], ["C棟 3F-2", {building: C, unit: "3F-2"}], ["領了沒領都列", {picked_up: null}], ["整個A棟沒領的 做成表", {unit: null}], ["看錯 是 12 樓之 5", {unit: "12F-5"}], ["what about 9F-2 in D", {building: D, unit: "9F-2"}]]
    partial: ["B棟整棟 只要貨到付款的", "已領的 由家人代領的那些", "A棟全部 店面不算"]
    other_tool: ["寄存送達是什麼東東"]
    new_question: ["冷凍那件誰寄的", "是哪個保全簽收的", "蝦皮那箱多大", "P0350 放哪", "這戶電話幾號", "what time did the frozen one arrive", "今天訪客名單排一下給我", "好 啊他們管理費繳了沒", "電梯哪天保養"]
    action: ["推播叫他們下來拿", "三件都登記已領", "郵局那件退回去"]
    ambiguous: ["他們對面那戶還是隔壁的呢", "那一件放哪"]

- domain: 手搖飲料店
  today: "2026-05-28"
  tools:
    - name: pos_sales
      description: Sales of a shop over a date range.
      parameters: {type: object, required: [shop, start_date, end_date], properties: {shop: {enum: [gongguan, shilin, banqiao]}, start_date: {type: string, format: date}, end_date: {type: string, format: date}, channel: {enum: [walk_in, ubereats, foodpanda]}, item: {type: string}}}
      aliases: {shop: {gongguan: [公館], shilin: [士林], banqiao: [板橋]}, channel: {walk_in: [現場, 臨櫃], ubereats: [UE], foodpanda: [熊貓]}}
  rounds:
    - question: 公館昨天做多少
      tool: pos_sales
      arguments: {shop: gongguan, start_date: "2026-05-27", end_date: "2026-05-27"}
      result: {net_sales: 31860, cups: 531, receipts: 354, voids: 3, best_seller: 珍珠奶茶, busiest_hour: "12:00"}
      answer: 公館店昨天淨營業額約 3.2 萬，531 杯。
    - question: 士林咧
      tool: pos_sales
      arguments: {shop: shilin, start_date: "2026-05-27", end_date: "2026-05-27"}
      result: {net_sales: 40950, cups: 630, receipts: 390, voids: 12, best_seller: 芒果冰沙, busiest_hour: "20:00"}
      answer: 士林店約 4.1 萬，630 杯。
  cases:
    presentation: ["我要到個位數的", "兩間上下對照排", "寫得熱血一點 丟店長群", "my investor wants it in english", "現在把萬改成 k"]
    answered: ["兩間差多少", "士林什麼賣最好", "公館幾點最忙", "作廢哪間比較多", "士林平均一杯幾塊", "讚 合計幾杯", "how many transactions at gongguan", "士林有破四萬齁"]
    small_talk: ["夜市就是猛", "水喔", "先醬 我去煮珍珠"]
    refresh: ["店長剛補打幾筆 再結一次", "POS 昨晚斷線 現在傳完了 數字一樣嗎", "不太對捏 你再撈看看", "resync shilin's figure"]
    changed: [["板橋ㄋ", {shop: banqiao}], ["今天到目前", {start_date: "2026-05-28", end_date: "2026-05-28"}], ["熊貓的就好", {channel: foodpanda}], ["上禮拜整週", {start_date: "2026-05-18", end_date: "2026-05-24"}], ["四季春賣多少", {item: 四季春}], ["回公館 看四月", {shop: gongguan, start_date: "2026-04-01", end_date: "2026-04-30"}], ["前一天 現場的 給總數就好", {start_date: "2026-05-26", end_date: "2026-05-26", channel: walk_in}], ["banqiao ubereats", {shop: banqiao, channel: ubereats}]]
    partial: ["西門店呢", "板橋 用 LINE Pay 付的", "上週的 下雨天不算"]
    other_tool: ["淨營業額在系統裡的定義是？"]
    new_question: ["那 12 筆是誰作廢的", "自帶杯的有幾個", "士林昨天幾個人上班", "下週班表弄成表格", "OK der 芒果還夠用嗎", "業績目標是多少", "Google 評論有新的負評嗎"]
    action: ["芒果多叫五箱", "士林每人發五百獎金", "冰沙漲五塊"]
    ambiguous: ["另一個外送平台呢", "那杯賣幾杯"]

- domain: bike repair shop parts
  today: "2026-04-30"
  tools: []
  rounds:
    - question: got any TB-700-28 at the high st shop
      tool: stock_lookup
      arguments: {sku: TB-700-28, location: high-st}
      result: {desc: Inner tube 700x28 Presta 60mm, qty_on_hand: 3, qty_reserved: 2, reorder_point: 10, bin: "D4", cost: 2.6, rrp: 6.99, supplier: Madley Cycles, case_size: 25}
      answer: Three on hand, but two are reserved. That's under the reorder point, so shall I order a case?
  cases:
    presentation: ["shorter, hands are covered in grease", "digits not words", "eh? run that by me again", "put it how id say it to a customer"]
    answered: ["how many in a case", "what do we flog em for", "so how many can i actually sell", "whatd a case cost us", "who do we get them off", "hang on are they presta", "一條賺多少"]
    reply: ["go on then", "aye", "nah dave's already ordered some", "make it two cases", "yeah do, when'll they turn up", "not til payday cheers"]
    refresh: ["just booked a delivery in, whats it say now", "i can only see one on the shelf, look again", "sold one a sec ago, has it come off", "them 2 still reserved?"]
    changed: [["at the station shop?", {location: station}], ["TB-700-32", {sku: TB-700-32}], ["CH-11-116 in the warehouse", {sku: CH-11-116, location: warehouse}], ["across all shops", {location: null}], ["misread the box its TB-700-23", {sku: TB-700-23}], ["BP-105-R, just the qty", {sku: BP-105-R}]]
    partial: ["warehouse, not counting damaged boxes", "anywhere but high st", "station shop as of last stocktake"]
    other_tool: ["what's presta mean, saturday kid is asking", "how's a reorder point meant to work"]
    new_question: ["who are the two reserved for", "how many did we shift last month", "have madley got any in", "whats their lead time", "what brand are they", "what do halfords charge", "todays repair jobs in order pls", "whats in the till"]
    action: ["put the last one aside for mrs khan", "knock the reorder point down to 5", "print us a shelf label"]
    ambiguous: ["what about them other ones"]

- domain: 短信接口套餐订阅
  today: "2026-09-22"
  tools:
    - name: get_usage
      description: 查询某应用在某个账期的套餐用量。
      parameters: {type: object, required: [app_id, billing_month], properties: {app_id: {type: string}, billing_month: {type: string, description: YYYY-MM}, msg_type: {enum: [otp, notice, marketing]}, overseas: {type: boolean}}}
      aliases: {msg_type: {otp: [验证码], notice: [通知], marketing: [营销]}}
  rounds:
    - question: app_3071 这个月用了多少条
      tool: get_usage
      arguments: {app_id: app_3071, billing_month: "2026-09"}
      result: {plan: 成长版, quota: 500000, used: 463180, failed: 5210, overage_unit_price: 0.045, resets_on: "2026-10-01", auto_renew: true, throttle_policy: 软限流}
      answer: 已用约 46.3 万条，额度 50 万，超出后走软限流。要不要现在加购一个 10 万条的叠加包？
  cases:
    presentation: ["换成百分比说", "具体到条 别四舍五入", "说白点 我转给财务", "english, our cto is asking"]
    answered: ["还剩多少条", "超了一条多少钱", "哪天清零", "我们是啥套餐来着", "发失败的有多少", "等下 自动续费开着没", "超五万条得多掏多少", "when does the quota reset"]
    reply: ["加吧", "不了 扛到月底", "来俩", "可以 买完马上生效吗", "我先问下领导哈", "中 谢了"]
    refresh: ["刚群发了一波 到多少了", "控制台显示的比你这多 重新查下", "爆了没", "用量再同步一次看看"]
    changed: [["上个月用了多少", {billing_month: "2026-08"}], ["app_3088 呢", {app_id: app_3088}], ["单看验证码", {msg_type: otp}], ["发海外的部分", {overseas: true}], ["六月营销类 国内的", {billing_month: "2026-06", msg_type: marketing, overseas: false}], ["手滑 是 app_3017", {app_id: app_3017}], ["去年同月 给个数就成", {billing_month: "2025-09"}]]
    partial: ["只看发给移动号段的", "八月的彩信呢", "通知类 测试号刨掉"]
    other_tool: ["软限流是个啥机制"]
    new_question: ["叠加包多少钱", "失败都是啥原因", "哪个模板发得最多", "企业版额度多少", "成长版月费多少", "把失败号码列成表", "账户余额还有多少", "新签名审核过了吗"]
    action: ["自动续费给我关了", "营销短信先全停", "开张上月的专票"]
    ambiguous: ["另外那个应用呢", "那类的用了多少"]
