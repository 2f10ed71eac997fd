- domain: parcel tracking
  today: "2026-02-04"
  tools: []
  rounds:
    - question: wheres my pkg TW88201
      tool: track_parcel
      arguments: {tracking_no: "TW88201"}
      result: {status: in_transit, last_location: Taoyuan hub, last_scan_time: "2026-02-04 08:12", estimated_delivery: "2026-02-05", carrier: Black Cat, weight_kg: 2.4, cod_amount: 890, signature_required: true}
      answer: It was scanned at the Taoyuan hub at 08:12 and should arrive on 2026-02-05.
  cases:
    presentation: ["simpler pls", "use am/pm", "sry what was that", "can i get that in chinese", "short version?", "看不懂英文", "日期寫成幾月幾號", "一句話講完", "可以講中文嗎", "换成中文说", "简短点说"]
    answered: ["do i need to sign", "how much do i pay on delivery", "so its due tmrw?", "是哪家物流", "要簽收嗎", "貨到要付多少", "最後是幾點掃描的", "包裹多重", "预计哪天到"]
    small_talk: ["yay finally", "ok ill wait", "tysm", "好 我等它", "終於快到了", "好的 麻烦你了"]
    refresh: ["has it moved yet", "any update?", "track it again", "現在到哪了", "再看看到没到"]
    changed: [["what abt TW88202", {tracking_no: "TW88202"}], ["oops its TW88210", {tracking_no: "TW88210"}], ["TW70455 too pls", {tracking_no: "TW70455"}], ["還有一件TW91330", {tracking_no: "TW91330"}], ["打錯了 是TW88021", {tracking_no: "TW88021"}], ["TW65008呢 用中文", {tracking_no: "TW65008"}]]
    partial: ["same for the one i sent monday", "改查寄到公司的那幾件"]
    new_question: ["whats the drivers number", "how big is the box", "運費是多少", "可以刷卡付嗎", "沒人在家怎麼辦", "桃園站地址在哪", "里面是什么东西"]
    action: ["send it to my office instead", "幫我改週六送"]
    ambiguous: ["另一件呢", "还有那个件呢"]

- domain: dental clinic appointments
  today: "2026-08-03"
  tools:
    - name: list_open_slots
      description: Lists open dental appointments on a day.
      parameters: {type: object, required: [date, treatment], properties: {date: {type: string, format: date}, treatment: {enum: [cleaning, filling, whitening]}, period: {enum: [morning, afternoon, evening]}}}
      aliases: {treatment: {cleaning: [洗牙], filling: [補牙, 补牙], whitening: [美白]}, period: {morning: [早上, 上午], afternoon: [下午], evening: [晚上]}}
  rounds:
    - question: 週三晚上可以洗牙嗎
      tool: list_open_slots
      arguments: {date: "2026-08-05", treatment: cleaning, period: evening}
      result: [{start_time: "18:30", dentist: Dr. Lin, duration_min: 30, copay: 200, speaks_english: true}, {start_time: "19:30", dentist: Dr. Kao, duration_min: 45, copay: 200, speaks_english: false}, {start_time: "20:30", dentist: Dr. Lin, duration_min: 30, copay: 200, speaks_english: true}]
      answer: 可以，18:30、19:30、20:30 都有空。
  cases:
    presentation: ["sry i cant read chinese", "12 hr clock pls", "latest time first", "list em out", "one more time in english", "時間用幾點半來寫", "從晚到早排", "分三行給我", "麻煩再講一遍", "列个清单吧", "写得清楚一点"]
    answered: ["whos the 7:30 dentist", "which doc speaks english", "whats the copay", "earliest one?", "六點半是哪位醫師", "林醫師有哪幾個時段", "最晚那個幾點結束", "高医生要做多久", "一共几个时段"]
    small_talk: ["i hate the dentist lol", "好怕看牙喔", "谢谢你哈"]
    refresh: ["is 6:30 still open", "can u double check the slots", "front desk said it just changed", "七點半現在還有嗎", "剛有人取消 再查查", "帮我重新查下号"]
    changed: [["thursday?", {date: "2026-08-06"}], ["morning works better", {period: morning}], ["actually i need a filling", {treatment: filling}], ["下週三呢", {date: "2026-08-12"}], ["明天下午有嗎", {date: "2026-08-04", period: afternoon}], ["整天的都給我看", {period: null}]]
    partial: ["friday w a female dentist", "那拔智齒的時段呢"]
    new_question: ["how long has dr lin practiced", "when was my last cleaning", "沒健保要多少錢", "高醫師評價好嗎", "洗完多久能吃東西", "診所地址給我", "要带什么证件"]
    action: ["ill take 6:30, book it", "幫我約八點半"]
    ambiguous: ["how abt that other day", "那改別的那個", "那天行吗"]

- domain: credit card statement
  today: "2026-10-19"
  tools:
    - name: list_card_transactions
      description: Lists card purchases in a month.
      parameters: {type: object, required: [card_last4, month], properties: {card_last4: {type: string}, month: {type: string, description: YYYY-MM}, category: {enum: [dining, travel, shopping, transport]}, min_amount: {type: number}}}
      aliases: {category: {dining: [餐飲, 吃飯], travel: [旅遊], shopping: [購物, 购物], transport: [交通]}}
  rounds:
    - question: dining on my 4417 card this month
      tool: list_card_transactions
      arguments: {card_last4: "4417", month: "2026-10", category: dining}
      result: [{merchant: Sushiro, amount: 1260, purchase_date: "2026-10-03", status: posted, cashback: 25}, {merchant: Starbucks, amount: 185, purchase_date: "2026-10-09", status: posted, cashback: 4}, {merchant: Haidilao, amount: 2840, purchase_date: "2026-10-17", status: pending, cashback: 57}]
      answer: Sushiro NT$1,260, Starbucks NT$185 and Haidilao NT$2,840.
  cases:
    presentation: ["biggest first", "as csv pls", "drop the currency signs", "table plz", "can u tidy that up", "金額由小到大排", "弄成可以貼Excel的", "店名用中文寫", "排整齊一點", "按金额排个序", "做个表给我"]
    answered: ["whats the total", "when was the sushi", "which one is pending", "how much cashback on those", "priciest meal?", "加起來多少", "星巴克是哪天刷的", "海底撈回饋多少", "有幾筆超過一千", "平均一笔多少", "最小的是哪笔"]
    small_talk: ["oof my wallet", "yikes lol", "appreciate it", "也吃太多了吧", "好啦謝啦", "心疼我的钱"]
    refresh: ["has haidilao posted yet", "just paid for lunch, check now", "refresh pls", "海底撈入帳了沒", "我剛又刷一筆 更新一下", "再刷新看看"]
    changed: [["and sept?", {month: "2026-09"}], ["same for card 9032", {card_last4: "9032"}], ["all categories over 500", {category: null, min_amount: 500}], ["交通的呢", {category: transport}], ["上個月購物的", {month: "2026-09", category: shopping}], ["換尾號2208那張", {card_last4: "2208"}]]
    partial: ["shopping but overseas only", "那醫療類的呢"]
    new_question: ["whats my credit limit", "when is the bill due", "which starbucks branch was that", "回饋什麼時候到期", "壽司郎那天點了什麼", "最低應繳多少", "好 那年費多少", "分期利率是多少"]
    action: ["dispute the starbucks charge", "幫我把卡停掉"]
    ambiguous: ["my other card?", "另外那張卡呢", "那一笔是怎么回事"]

- domain: cinema showtimes
  today: "2026-01-23"
  tools: []
  rounds:
    - question: 今天板橋 Moon River 的場次
      tool: get_showtimes
      arguments: {movie: Moon River, theater: 板橋, date: "2026-01-23", format: 2D}
      result: {runtime_min: 128, age_rating: PG-12, subtitles: Chinese, showings: [{start_time: "16:10", hall: 3, seats_available: 64, ticket_price: 290}, {start_time: "19:20", hall: 1, seats_available: 8, ticket_price: 330}, {start_time: "22:00", hall: 3, seats_available: 91, ticket_price: 330}]}
      answer: 今天有 16:10、19:20 和 22:00 三場。
  cases:
    presentation: ["times only pls", "in eng?", "no military time pls", "make it easy to screenshot", "wait say it again", "改12小時制", "只留時間就好", "寫成傳給朋友的訊息", "倒過來排", "竖着列出来", "给我英文版"]
    answered: ["how long is the movie", "how many seats at 7:20", "which show is cheapest", "whats it rated", "what subs does it have", "十點那場在幾廳", "片長多久", "哪場位子最多", "晚場兩張多少錢", "最后一场几点", "下午场票价多少"]
    small_talk: ["yesss movie night", "cool cool", "thanks bud", "讚啦", "等這部等好久", "太好啦 谢了"]
    refresh: ["still 8 seats for 7:20?", "seats go fast, check again", "update the seat count", "七點那場賣完了沒", "座位再刷一次", "看下最新余票"]
    changed: [["tmrw?", {date: "2026-01-24"}], ["imax instead", {format: IMAX}], ["what abt Night Train", {movie: Night Train}], ["西門的呢", {theater: 西門}], ["禮拜天的場次", {date: "2026-01-25"}], ["明天3D的", {date: "2026-01-24", format: 3D}]]
    partial: ["tmrw w couple seats only", "週日要國語配音的"]
    new_question: ["whos in it", "is it any good", "一廳總共幾個位子", "有片尾彩蛋嗎", "劇情簡單講一下", "这片几号下映"]
    action: ["get me 2 tix for 7:20", "訂十點那場兩張"]
    ambiguous: ["and that other movie", "另外那家影院呢"]

- domain: HR leave balances
  today: "2026-11-09"
  tools:
    - name: get_leave_balance
      description: Leave balance of one employee.
      parameters: {type: object, required: [employee_id, leave_type], properties: {employee_id: {type: string}, leave_type: {enum: [annual, sick, personal]}, year: {type: integer}}}
      aliases: {leave_type: {annual: [特休, 年假, pto], sick: [病假], personal: [事假]}}
    - name: search_handbook
      description: Searches the staff handbook.
      parameters: {type: object, required: [query], properties: {query: {type: string}}}
  rounds:
    - question: E1052 今年特休還有幾天
      tool: get_leave_balance
      arguments: {employee_id: "E1052", leave_type: annual, year: 2026}
      result: {employee_name: Ivy Chen, entitled_days: 14, used_days: 8.5, pending_days: 2, remaining_days: 3.5, expires_on: "2026-12-31", approver: Marcus}
      answer: Ivy Chen 今年特休還剩 3.5 天，另有 2 天待簽核。
  cases:
    presentation: ["put that in english", "make it friendlier", "less wordy pls", "phrase it as a note to her", "rephrase pls", "口氣輕鬆一點", "幫我換個說法", "數字用國字寫", "中英文各一份", "说得正式些", "再精简一下"]
    answered: ["how many has she used", "when do they expire", "whats her yearly total", "enough left for 3 days off?", "已經休幾天了", "什麼時候到期", "簽核的人是誰", "待簽的有幾天", "一年总共几天", "用掉一半了吗"]
    small_talk: ["i need a vacation too", "ok thats all for now", "好想放假", "清楚了 謝謝", "好 没别的事了"]
    refresh: ["marcus just approved, whats it now", "r the 2 days still pending", "look it up again", "她剛銷假 再看一次", "簽過了沒", "系统更新了 再查下"]
    changed: [["sick leave?", {leave_type: sick}], ["now E1077", {employee_id: "E1077"}], ["how abt last yr", {year: 2025}], ["事假呢", {leave_type: personal}], ["E2003的病假", {employee_id: "E2003", leave_type: sick}], ["查2024年的", {year: 2024}]]
    partial: ["what abt maternity leave", "去年的 只算上半年"]
    new_question: ["which dates did she take off", "when did she join", "is marcus in today", "沒休完可以換錢嗎", "她的代理人是誰", "她這個月加班幾小時", "請假規定條列給我", "她是哪个部门的"]
    action: ["approve her request", "幫她請週五一天"]
    ambiguous: ["what abt him", "另一位同事呢", "那种假呢"]

- domain: car rental
  today: "2026-04-27"
  tools:
    - name: search_rental_cars
      description: Lists rental cars available at a pickup point.
      parameters: {type: object, required: [pickup, start_date, days], properties: {pickup: {enum: [airport, downtown, hsr_station]}, start_date: {type: string, format: date}, days: {type: integer}, car_class: {enum: [compact, suv, van]}}}
      aliases: {pickup: {airport: [機場, 机场], downtown: [市區], hsr_station: [高鐵站, hsr]}, car_class: {compact: [小車], suv: [休旅車], van: [廂型車]}}
  rounds:
    - question: need a small car at the airport may 1, 3 days
      tool: search_rental_cars
      arguments: {pickup: airport, start_date: "2026-05-01", days: 3, car_class: compact}
      result: [{model: Yaris, daily_rate: 1500, seats: 5, luggage_capacity: 2, fuel_type: petrol, deposit: 5000}, {model: Fit, daily_rate: 1750, seats: 5, luggage_capacity: 3, fuel_type: hybrid, deposit: 5000}, {model: Swift, daily_rate: 1400, seats: 4, luggage_capacity: 1, fuel_type: petrol, deposit: 3000}]
      answer: The Yaris is NT$1,500 a day, the Fit NT$1,750 and the Swift NT$1,400.
  cases:
    presentation: ["sort by price", "gimme a lil table", "chinese version plz", "just names n prices", "bold the prices", "便宜的排前面", "幫我翻中文", "用表格比較好看", "字少一點", "分点列一下", "不用再查 重说一遍"]
    answered: ["yaris total for 3 days?", "any of em hybrid", "whats the swift deposit", "which holds the most bags", "how many seats in the fit", "哪台最便宜", "Fit押金多少", "Yaris能放幾個行李", "Swift坐得下五個人嗎", "哪辆押金最少", "Fit三天一共多少"]
    small_talk: ["road trip time", "awesome thanks", "ill think abt it", "價錢還可以耶", "我跟家人討論一下", "挺好的 谢谢"]
    refresh: ["r they all still available", "heard prices just dropped", "run the search again", "Fit還沒被租走吧", "重查一下價格"]
    changed: [["suvs?", {car_class: suv}], ["5 days actually", {days: 5}], ["downtown pickup on may 2", {pickup: downtown, start_date: "2026-05-02"}], ["改高鐵站取車", {pickup: hsr_station}], ["車型不限", {car_class: null}], ["廂型車租兩天", {car_class: van, days: 2}]]
    partial: ["suv w a child seat", "市區取車 只要白色的"]
    new_question: ["is insurance included", "what year is the yaris", "do i need an intl license", "Fit油耗多少", "押金多久會退", "晚還車怎麼算", "機場櫃台在哪", "有里程限制吗"]
    action: ["reserve the fit", "就Yaris 幫我訂"]
    ambiguous: ["try the other location", "換另一種呢", "那辆怎么样"]
