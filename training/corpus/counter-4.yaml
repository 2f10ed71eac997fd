- domain: driver looking for a car park
  today: "2026-02-21"
  tools:
    - name: find_parking
      description: Car parks with free spaces near a place.
      parameters: {type: object, required: [near], properties: {near: {type: string, description: Landmark}, vehicle: {enum: [car, scooter]}, radius_m: {type: integer}}}
      aliases: {vehicle: {car: [汽車], scooter: [機車, 摩托车]}}
  rounds:
    - question: 赤崁樓附近哪裡可以停
      tool: find_parking
      arguments: {near: 赤崁樓, vehicle: car, radius_m: 500}
      result: [{lot_name: 成功停車場, free_spaces: 6, hourly_rate: 40, distance_m: 150, indoor: false, daily_cap: 240}, {lot_name: 海安地下停車場, free_spaces: 88, hourly_rate: 30, distance_m: 480, indoor: true, daily_cap: 180}]
      answer: 成功停車場剩 6 格，海安地下停車場剩 88 格。
  cases:
    presentation: ["講快一點 簡單就好", "空位多的先講", "再報一次", "名字講簡稱就好", "不要廢話", "兩個分開講", "我剛沒注意聽", "说短点儿", "in plain english", "one line only", "sorry what was that"]
    answered: ["一小時多少", "哪個比較近", "有室內的嗎", "停三小時成功要多少", "一天最多收多少", "海安離多遠", "兩邊價錢差多少", "哪个便宜点", "which is closer", "is 海安 indoors", "hourly rate?"]
    small_talk: ["假日真難停", "好 我開過去", "救星啊", "太好了谢谢", "sweet", "on my way"]
    refresh: ["快到了 還有位子嗎", "現在剩幾格", "該不會滿了吧 再看", "車位再更新", "still got spaces?", "update the count"]
    changed: [["孔廟附近呢", {near: 孔廟}], ["機車的咧", {vehicle: scooter}], ["放寬到800公尺", {radius_m: 800}], ["改去安平古堡", {near: 安平古堡}], ["一公里内的呢", {radius_m: 1000}], ["for a scooter instead", {vehicle: scooter}]]
    partial: ["遊覽車可以停的", "孔廟附近 有充電樁的"]
    new_question: ["海安限高多少", "入口在哪條路", "可以用悠遊卡嗎", "路邊停一小時多少", "赤崁樓門票多少", "里面有厕所吗", "is it open overnight", "any good food nearby"]
    action: ["導航去海安", "reserve a spot at 成功"]
    ambiguous: ["那個地方附近呢", "另一頭咧", "near the other place?"]

- domain: junior high teacher reading exam results
  today: "2026-05-18"
  tools:
    - name: exam_summary
      description: Summary of a class's scores in a term exam.
      parameters: {type: object, required: [class_no, subject, exam], properties: {class_no: {type: integer}, subject: {enum: [chinese, english, math, science]}, exam: {type: integer, description: 第幾次段考}}}
      aliases: {subject: {chinese: [國文, 语文], english: [英文], math: [數學], science: [自然]}}
  rounds:
    - question: 801第二次段考數學考怎樣
      tool: exam_summary
      arguments: {class_no: 801, subject: math, exam: 2}
      result: {average_score: 68.46, highest_score: 98, lowest_score: 21, failed_count: 9, students_tested: 28, absent_count: 1}
      answer: 801 數學平均約 68 分。
    - question: 802呢
      tool: exam_summary
      arguments: {class_no: 802, subject: math, exam: 2}
      result: {average_score: 73.17, highest_score: 100, lowest_score: 35, failed_count: 6, students_tested: 30, absent_count: 0}
      answer: 802 數學平均約 73 分。
  cases:
    presentation: ["不要四捨五入", "到小數第一位", "兩班放同一張表", "寫成給家長的話", "畫成圖", "語氣鼓勵一點", "幫我總結一下", "保留两位小数", "exact figures please", "side by side pls", "rephrase that"]
    answered: ["最高幾分", "幾個不及格", "哪班考比較好", "有人缺考嗎", "兩班平均差幾分", "801最低多少", "802及格率多少", "有满分的吗", "how many took it", "lowest score in 802?", "which class had more fails"]
    small_talk: ["比我想的好", "唉 頭痛", "謝謝 我去上課了", "孩子們有努力啦", "proud of them"]
    refresh: ["我改了分數 再查一下", "成績剛重登 重新抓", "送分後有變嗎 再看", "請再查詢一次", "分数更新了 再查", "i fixed a grade, rerun it"]
    changed: [["803咧", {class_no: 803}], ["國文考怎樣", {subject: chinese}], ["第一次段考呢", {exam: 1}], ["801的自然", {class_no: 801, subject: science}], ["換805 用表格", {class_no: 805}], ["their science scores?", {subject: science}]]
    partial: ["社會科呢", "803, girls only"]
    new_question: ["100分是誰", "哪一題錯最多", "中位數多少", "不及格名單給我", "補考是哪天", "缺考的是谁", "how many got over 90", "when are grades due"]
    action: ["成績單印出來", "email this to the parents"]
    ambiguous: ["另一科呢", "他考幾分", "and that other subject"]

- domain: florist's delivery order
  today: "2026-05-08"
  tools: []
  rounds:
    - question: 我訂的花F2093送了沒
      tool: flower_order
      arguments: {order_id: "F2093"}
      result: {status: out_for_delivery, bouquet: 粉色康乃馨, stem_count: 20, recipient_name: 林秀琴, delivery_window: "14:00-16:00", card_message: 媽 母親節快樂, flower_price: 1500, delivery_fee: 150}
      answer: 已經出發囉，預計今天 14:00 到 16:00 之間送達。
  cases:
    presentation: ["時間講白話", "寫溫馨一點", "幫我縮短", "改成傳給我姐的口氣", "不要加囉", "可以再說一次嗎", "時間標粗", "写成一条短信", "english version please", "less formal", "give me the short version"]
    answered: ["卡片寫什麼", "有幾朵", "運費多少", "收件人寫誰", "含運總共多少", "是粉色的對吧", "最晚幾點到", "订的什么花", "what does the card say", "was delivery free"]
    small_talk: ["她一定會很開心", "太感謝了", "母親節快樂", "好 那我放心了", "你们真快"]
    refresh: ["送到了嗎", "四點了 再幫我查", "再追一下進度", "我媽說還沒到 再看看", "has it arrived yet", "status now?"]
    changed: [["F2094那束呢", {order_id: "F2094"}], ["婆婆的是F2101", {order_id: "F2101"}], ["抱歉 是F2039", {order_id: "F2039"}], ["幫看F1988", {order_id: "F1988"}], ["再查个F2110", {order_id: "F2110"}], ["what about F2075", {order_id: "F2075"}]]
    partial: ["F2094 中午那時的狀態", "F2101, the one from your other branch"]
    new_question: ["司機電話多少", "花可以放幾天", "有成品照嗎", "地址我填哪裡", "玫瑰一束多少", "包装纸什么颜色", "can the doorman sign for it", "thanks! are you open sunday"]
    action: ["請改放管理室", "add a box of chocolates"]
    ambiguous: ["另一束呢", "之前訂的那個咧", "and my other order"]

- domain: nurse checking her roster
  today: "2026-08-12"
  tools:
    - name: get_roster
      description: Shifts of a nurse between two dates.
      parameters: {type: object, required: [nurse, from_date, to_date], properties: {nurse: {type: string, description: Name}, from_date: {type: string, format: date}, to_date: {type: string, format: date}}}
  rounds:
    - question: 我是怡君 我這禮拜的班
      tool: get_roster
      arguments: {nurse: 怡君, from_date: "2026-08-10", to_date: "2026-08-16"}
      result: {total_hours: 40, days_off: [Wed, Sun], shifts: [{weekday: Mon, shift: 白班, ward: "7A"}, {weekday: Tue, shift: 白班, ward: "7A"}, {weekday: Thu, shift: 小夜, ward: "7A"}, {weekday: Fri, shift: 小夜, ward: "8B"}, {weekday: Sat, shift: 大夜, ward: "7A"}]}
      answer: 週一、二白班，週四、五小夜，週六大夜。
  cases:
    presentation: ["做成週曆", "用DEN代號寫", "一天一行", "星期改英文", "同班別放一起", "弄得好讀一點", "重新列一遍就好", "用表格展示", "calendar view pls", "add some emojis", "day by day please"]
    answered: ["我哪天休", "總共幾小時", "禮拜五在哪個病房", "明天上什麼班", "有幾天小夜", "禮拜天要上嗎", "哪天去8B", "这周上几天", "am i off today", "when's my night shift", "how many hours total"]
    small_talk: ["又是花花班", "肝要爆了", "好 認命", "晚安 我去補眠", "ugh, nights"]
    refresh: ["阿長剛改班 再看一下", "換班過了沒 重查", "這是最新版嗎 再抓", "班表重新載入", "排班变了 再看看", "heard it changed, look again"]
    changed: [["下禮拜呢", {from_date: "2026-08-17", to_date: "2026-08-23"}], ["淑芬的班咧", {nurse: 淑芬}], ["整個八月的", {from_date: "2026-08-01", to_date: "2026-08-31"}], ["小玲上禮拜的", {nurse: 小玲, from_date: "2026-08-03", to_date: "2026-08-09"}], ["看下个月的", {from_date: "2026-09-01", to_date: "2026-09-30"}], ["and last week?", {from_date: "2026-08-03", to_date: "2026-08-09"}]]
    partial: ["下禮拜 我當leader的班", "淑芬's on-call shifts only"]
    new_question: ["禮拜六跟誰上", "我特休剩幾天", "夜班費多少", "8B現在幾個病人", "積假還有幾小時", "周五谁值班医生", "who's charge nurse thursday", "when's payday"]
    action: ["週六跟淑芬換班", "request friday off"]
    ambiguous: ["那她的班呢", "那一週咧"]

- domain: home delivery driver's remaining stops
  today: "2026-10-27"
  tools: []
  rounds:
    - question: 三重線還剩哪幾件
      tool: remaining_stops
      arguments: {route: 三重, date: "2026-10-27"}
      result: [{address: 正義北路88號, recipient: 高小姐, box_count: 2, collect_cash: 0, chilled: true, deliver_before: "15:00"}, {address: 重新路三段12號, recipient: 阿財五金, box_count: 6, collect_cash: 3400, chilled: false, deliver_before: "17:00"}, {address: 自強路一段45號, recipient: 羅先生, box_count: 1, collect_cash: 790, chilled: false, deliver_before: "20:00"}]
      answer: 還有三站：正義北路 88 號、重新路三段 12 號、自強路一段 45 號。
  cases:
    presentation: ["路名就好", "標123給我", "再念一次地址", "一站一句", "順序反過來寫", "卡簡單咧", "門牌用粗體", "地址写短点", "number them", "read it back to me", "street names in pinyin"]
    answered: ["哪件要收錢", "有冷藏的嗎", "五金行幾箱", "哪站最趕", "總共要代收多少", "重新路那件誰收", "羅先生幾點前要到", "一共还有几箱", "which one's chilled", "does 高小姐 owe anything", "who's on 自強路"]
    small_talk: ["快下班了 爽", "好 衝了", "雨有夠大", "謝啦兄弟", "almost done yay", "roger that"]
    refresh: ["剛送完一件 更新", "站所有加件嗎 再看", "清單重抓", "我簽收掉了 現在剩哪些", "再刷新下列表", "sync my list again"]
    changed: [["蘆洲線咧", {route: 蘆洲}], ["明天的件呢", {date: "2026-10-28"}], ["五股線明天的", {route: 五股, date: "2026-10-28"}], ["昨天有剩的嗎", {date: "2026-10-26"}], ["新莊那条线呢", {route: 新莊}], ["thursday's stops?", {date: "2026-10-29"}]]
    partial: ["蘆洲線 超過20公斤的", "tomorrow, fragile ones only"]
    new_question: ["高小姐住幾樓", "五金那幾箱多重", "羅先生電話", "那邊好臨停嗎 正義北路", "我今天送掉幾件了", "最近的加油站在哪", "who sent the chilled one", "how long's the drive to 自強路"]
    action: ["打給高小姐", "mark 羅先生 as not home"]
    ambiguous: ["另一條線呢", "那站幾箱", "how much for that stop"]
