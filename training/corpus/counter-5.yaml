- domain: bank counter, foreign cash
  today: "2026-03-25"
  tools:
    - name: exchange_rate
      description: The bank's rate for a currency in Taiwan dollars.
      parameters: {type: object, required: [currency], properties: {currency: {enum: [JPY, USD, EUR, KRW, THB]}, rate_type: {enum: [cash, spot]}, date: {type: string, format: date}}}
      aliases: {currency: {JPY: [日幣, 日圓, yen], USD: [美金, 美元], EUR: [歐元, euro], KRW: [韓幣, 韩元], THB: [泰銖]}, rate_type: {cash: [現金, 現鈔], spot: [即期]}}
  rounds:
    - question: 日幣現鈔多少
      tool: exchange_rate
      arguments: {currency: JPY, rate_type: cash}
      result: {bank_sells: 0.2138, bank_buys: 0.2012, handling_fee: 100, quoted_at: "10:32"}
      answer: 日幣現鈔賣出價大約 0.21。
  cases:
    presentation: ["給我完整的數字", "小數點後四位", "講給阿嬤聽的版本", "不要大約 要準的", "再說一遍好嗎", "只要那個數字", "别四舍五入", "no rounding", "say it like i'm five", "could you repeat the rate"]
    answered: ["買入價呢", "要手續費嗎", "這是幾點的價", "十萬日幣要多少台幣", "買賣差多少", "有低於0.22嗎", "三萬台幣能換多少", "手续费多少", "what's the buy rate", "any fee?", "how much for 50000 yen"]
    small_talk: ["好便宜喔", "好想去日本", "好 我考慮看看", "謝謝小姐", "还挺划算"]
    refresh: ["現在又多少了", "有再跌嗎 看一下", "給我最新報價", "過半小時了 重看", "has it moved since", "latest rate pls"]
    changed: [["美金咧", {currency: USD}], ["即期的呢", {rate_type: spot}], ["昨天是多少", {date: "2026-03-24"}], ["歐元即期", {currency: EUR, rate_type: spot}], ["韩元呢", {currency: KRW}], ["euros?", {currency: EUR}]]
    partial: ["越南盾呢", "usd at the airport branch"]
    new_question: ["要帶什麼證件", "有千元鈔嗎", "一天最多換多少", "我戶頭還有多少", "匯款手續費多少", "你们几点关门", "what's the atm fee in japan", "how many people ahead of me"]
    action: ["幫我換五萬日幣", "alert me at 0.20"]
    ambiguous: ["另一種幣呢", "上次那天的咧"]

- domain: optician's customer record
  today: "2026-07-02"
  tools: []
  rounds:
    - question: 會員M3306今年驗的度數
      tool: eye_exam_record
      arguments: {member_id: "M3306", year: 2026}
      result: {member_name: 謝宗翰, exam_date: "2026-02-14", right_eye: {myopia: 425, astigmatism: 75}, left_eye: {myopia: 500, astigmatism: 0}, pupil_distance_mm: 63, optometrist: 小潔}
      answer: 右眼近視 425 度，左眼近視 500 度。
  cases:
    presentation: ["左眼寫前面", "用R跟L標", "左右分兩行", "寫成小卡的樣子", "改用負幾點幾表示", "我抄一下 再講", "寫簡潔些", "列成两栏", "in diopters pls", "just the two numbers", "write it in english for him"]
    answered: ["有散光嗎", "瞳距多少", "哪天驗的", "誰幫他驗的", "哪眼比較深", "兩眼差幾度", "客人叫什麼名字", "右眼散光多少", "any astigmatism in the left", "when was the exam"]
    small_talk: ["度數好深喔", "好 這樣就可以了", "感謝感謝", "手機滑太多了啦", "好 没问题了"]
    refresh: ["剛重驗完 再查", "小潔改過了 重開一次", "資料存了 再讀一下", "好像不是新的 再抓", "fetch it again", "just saved new numbers, reload"]
    changed: [["去年幾度", {year: 2025}], ["M3360才對", {member_id: "M3360"}], ["他太太M3307", {member_id: "M3307"}], ["M2981前年的", {member_id: "M2981", year: 2024}], ["2022年的呢", {year: 2022}], ["member M4102 please", {member_id: "M4102"}]]
    partial: ["去年 戴隱眼驗的那次", "M3307, from the mall branch"]
    new_question: ["散光軸度多少", "他配哪支鏡框", "眼壓多少", "抗藍光加多少錢", "小潔今天有班嗎", "他多大年纪", "are his glasses ready", "do we stock daily lenses"]
    action: ["照這度數下單", "print the prescription"]
    ambiguous: ["他家人的呢", "更早那次咧 就那次"]

- domain: bakery customer asking what comes out of the oven
  today: "2026-01-16"
  tools:
    - name: baking_schedule
      description: What a branch bakes on a day, and when.
      parameters: {type: object, required: [category, date], properties: {category: {enum: [toast, bagel, croissant, cake]}, date: {type: string, format: date}, max_price: {type: integer}}}
      aliases: {category: {toast: [吐司], bagel: [貝果, 贝果], croissant: [可頌], cake: [蛋糕]}}
  rounds:
    - question: 今天吐司幾點出爐
      tool: baking_schedule
      arguments: {category: toast, date: "2026-01-16"}
      result: [{item_name: 生吐司, ready_at: "11:00", price: 160, unreserved: 5, contains_egg: true}, {item_name: 全麥吐司, ready_at: "13:30", price: 85, unreserved: 12, contains_egg: false}, {item_name: 芋泥吐司, ready_at: "16:00", price: 130, unreserved: 2, contains_egg: true}]
      answer: 生吐司 11:00、全麥 13:30、芋泥 16:00 出爐。
  cases:
    presentation: ["時間放前面", "寫成限動文案", "弄成時刻表", "加點emoji", "用幾點半這種講法", "不要擠在同一行", "幫我翻成英文好嗎", "写得可爱点", "make it a list", "latest one first", "tidy that up a bit"]
    answered: ["生吐司一條多少", "芋泥還剩幾條", "哪個沒有蛋", "最便宜是哪種", "各買一條多少", "下午出爐的有哪些", "全麥夠十條嗎", "哪个最早出炉", "is whole wheat egg free", "which has the fewest left"]
    small_talk: ["聽了就餓", "你們家的超好吃", "好 等等見", "謝謝～", "yum", "see you later"]
    refresh: ["芋泥現在還有剩嗎", "不會被搶光了吧 再查", "數量再確認一次", "師傅說時間有改 再看", "再看一眼还剩多少", "sold out yet? check"]
    changed: [["貝果呢", {category: bagel}], ["明天的咧", {date: "2026-01-17"}], ["禮拜天的可頌", {category: croissant, date: "2026-01-18"}], ["蛋糕 三百以內的", {category: cake, max_price: 300}], ["贝果明天几点", {category: bagel, date: "2026-01-17"}], ["and croissants?", {category: croissant}]]
    partial: ["蛋黃酥呢", "bagels, gluten free ones"]
    new_question: ["可以冰幾天", "全麥有加奶嗎", "一條幾片", "有宅配嗎", "生吐司幾克", "晚上打折吗", "calories in the taro one?", "do you take line pay"]
    action: ["留兩條生吐司", "put a taro loaf aside for me"]
    ambiguous: ["那個口味呢", "我上次買的那種咧", "when's that one out"]

- domain: kindergarten lunch menu
  today: "2026-09-16"
  tools:
    - name: get_menu
      description: The kindergarten's menu for a meal.
      parameters: {type: object, required: [date, meal], properties: {date: {type: string, format: date}, meal: {enum: [breakfast, lunch, snack]}, vegetarian: {type: boolean}}}
      aliases: {meal: {breakfast: [早餐], lunch: [午餐], snack: [點心, 点心]}}
  rounds:
    - question: 小朋友今天午餐吃什麼
      tool: get_menu
      arguments: {date: "2026-09-16", meal: lunch}
      result: {staple: 糙米飯, main_dish: 番茄炒蛋, side_dish: 炒高麗菜, soup: 玉米排骨湯, fruit: 芭樂, calories: 460, allergens: [egg, soy], served_at: "11:40"}
      answer: 今天吃糙米飯、番茄炒蛋和炒高麗菜。
  cases:
    presentation: ["加上注音", "用跟小孩講話的方式", "寫成聯絡簿的句子", "中英對照", "菜名列出來就好", "翻印尼文給看護", "每道菜配個圖示", "再复述一下", "english names please", "make it cute", "shorten it for the group chat"]
    answered: ["喝什麼湯", "有水果嗎", "幾點開飯", "熱量多少", "過敏原有哪些", "是白飯還是糙米", "主菜是哪道", "水果是啥", "is there egg in it", "what time do they eat"]
    small_talk: ["吃得比我還好", "老師辛苦了", "他最愛這個了", "好的 謝謝老師", "挺丰盛的", "sounds tasty"]
    refresh: ["廚房說換菜了 再查", "菜單有改嗎 再看一次", "麻煩更新一下", "跟公告不一樣耶 重查", "is that still the menu", "check once more please"]
    changed: [["點心呢", {meal: snack}], ["明天吃什麼", {date: "2026-09-17"}], ["吃素的小孩呢", {vegetarian: true}], ["禮拜五早餐", {date: "2026-09-18", meal: breakfast}], ["昨天的点心", {date: "2026-09-15", meal: snack}], ["next monday's lunch", {date: "2026-09-21"}]]
    partial: ["延托的晚餐呢", "tomorrow's halal option"]
    new_question: ["我兒子有吃完嗎", "豬肉是哪裡的", "蛋白質幾克", "餐費一個月多少", "幾點睡午覺", "今天几点放学", "who's the caterer", "recipe for the soup?"]
    action: ["幫他備註不吃蛋", "cancel her lunch tomorrow"]
    ambiguous: ["另一餐呢", "那天吃什麼"]

- domain: car rental counter in Hualien
  today: "2026-06-03"
  tools: []
  rounds:
    - question: 6/19租兩天有什麼車
      tool: rental_quotes
      arguments: {pickup_date: "2026-06-19", days: 2, with_insurance: false}
      result: [{car_model: Yaris, seats: 5, total_price: 3200, deposit: 3000, cars_available: 4}, {car_model: Corolla Cross, seats: 5, total_price: 4800, deposit: 5000, cars_available: 2}, {car_model: Sienta, seats: 7, total_price: 5200, deposit: 5000, cars_available: 1}]
      answer: 兩天的價格：Yaris 3,200 元、Corolla Cross 4,800 元、Sienta 5,200 元。
  cases:
    presentation: ["貴的排前面", "寫成報價單格式", "車名跟價錢對齊", "用幾千幾講", "整理給我朋友看", "表格比較清楚", "同樣內容 短一點", "价格加粗显示", "table would be nicer", "drop the commas", "once more, slowly"]
    answered: ["有七人座嗎", "押金多少", "Yaris一天等於多少", "Sienta剩幾台", "最貴跟最便宜差多少", "四個人分Yaris一人多少", "五千內有哪台", "哪辆能坐六个人", "how many seats in the cross", "deposit on the yaris?", "which is cheapest"]
    small_talk: ["比想像中便宜", "好 我問一下朋友", "先這樣 謝謝", "連假好貴啊", "行 我再想想", "awesome thx"]
    refresh: ["那台Sienta現在還在嗎", "價格有變嗎 再查", "隔一陣子了 重新查價", "再跑一次看看", "prices still the same?", "search again for me"]
    changed: [["租三天呢", {days: 3}], ["含保險的價錢", {with_insurance: true}], ["改6/26", {pickup_date: "2026-06-26"}], ["晚一天拿車 租一天", {pickup_date: "2026-06-20", days: 1}], ["租五天多少", {days: 5}], ["4 days with insurance", {days: 4, with_insurance: true}]]
    partial: ["三天 在台東還車", "june 26, with a driver"]
    new_question: ["Yaris是幾年的車", "有安全座椅嗎", "超時怎麼算", "加什麼油", "後車廂放得下幾箱", "有里程限制吗", "do i need an international license", "where's the pickup spot"]
    action: ["就訂Yaris", "i'll take the sienta"]
    ambiguous: ["那台押金咧", "換另一個日期呢", "how about that car"]
