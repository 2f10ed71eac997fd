- domain: cinema box office
  today: "2026-07-24"
  tools:
    - name: showtimes
      description: Screenings of a film on a day.
      parameters: {type: object, required: [film, date], properties: {film: {type: string}, date: {type: string, format: date}, format: {enum: [2D, 3D, IMAX]}}}
  rounds:
    - question: 今天柯南有哪幾場
      tool: showtimes
      arguments: {film: 柯南, date: "2026-07-24"}
      result: {runtime_min: 110, age_rating: 保護級, screenings: [{starts_at: "15:20", hall: 3, language: 中文配音, seats_left: 64, ticket_price: 280}, {starts_at: "19:10", hall: 1, language: 日語, seats_left: 9, ticket_price: 320}, {starts_at: "21:40", hall: 5, language: 日語, seats_left: 41, ticket_price: 320}]}
      answer: 今天有 15:20、19:10、21:40 三場。
  cases:
    presentation: ["改12小時制", "直的列給我", "時間就好 其他不用", "寫成揪團訊息", "從晚到早排", "剛滑掉了 再貼", "口語一點啦", "竖着排一下", "times in am and pm", "send that again", "format it nicely"]
    answered: ["片長多久", "七點那場在幾廳", "哪場是中配", "最晚那場幾點散場", "兩張七點的多少錢", "是什麼級的", "哪場位子最多", "下午那场多少钱", "how long is the movie", "seats left at 19:10?", "is the late one in japanese"]
    small_talk: ["耶 等超久的", "好 我問我女友", "暑假人好多", "謝謝你啦", "好嘞 谢了", "can't wait"]
    refresh: ["七點的賣完了沒", "位子現在剩多少", "聽說加場了 再查", "場次重新查一下", "refresh the seats", "are the 9 seats still there"]
    changed: [["明天的場次", {date: "2026-07-25"}], ["蜘蛛人呢", {film: 蜘蛛人}], ["有IMAX的嗎", {format: IMAX}], ["禮拜天的哆啦A夢", {film: 哆啦A夢, date: "2026-07-26"}], ["后天3D的", {date: "2026-07-26", format: 3D}], ["sunday instead", {date: "2026-07-26"}]]
    partial: ["有4DX的嗎", "tomorrow, with couple seats"]
    new_question: ["有片尾彩蛋嗎", "爆米花多少錢", "還有中間的位子嗎", "上映到哪天", "能带外食吗", "are there english subtitles", "is it any good"]
    action: ["買兩張七點十分的", "get me one for 21:40"]
    ambiguous: ["另一部呢", "那場在幾廳"]

- domain: supermarket service desk, member points
  today: "2026-12-15"
  tools: []
  rounds:
    - question: 卡號880215有幾點
      tool: member_points
      arguments: {card_no: "880215"}
      result: {points_balance: 3265, expiring_points: 840, expires_on: "2026-12-31", tier: gold, points_per_dollar_off: 10, last_purchase_date: "2026-12-09"}
      answer: 這張卡目前有 3,265 點。
  cases:
    presentation: ["講整數就好", "阿姨聽不懂 用台語", "數字寫大一點", "你說幾點 再講一次", "用國字寫", "講得有禮貌點", "光給數字", "用中文大写", "digits only", "how many did you say", "spell it out in words"]
    answered: ["有快過期的嗎", "哪天到期", "可以折多少錢", "我是金卡嗎", "上次消費哪天", "過期後剩幾點", "幾點折一塊", "够三千分吗", "when do they expire", "what tier am i", "how far from 4000"]
    small_talk: ["這麼多喔", "都忘了有這個", "好 沒事了", "謝謝妹妹", "oh nice"]
    refresh: ["我剛結完帳 再看", "點數進來了沒", "補登好了 再查一次", "不太對吧 你重查", "积分到账了吗", "just paid, what's it now"]
    changed: [["880251才對", {card_no: "880251"}], ["我媽的卡771903", {card_no: "771903"}], ["那650488有幾點", {card_no: "650488"}], ["舊卡120077咧", {card_no: "120077"}], ["换卡号903316", {card_no: "903316"}], ["check 445120 too", {card_no: "445120"}]]
    partial: ["771903 去年底的點數", "650488, online points only"]
    new_question: ["上次買了什麼", "可以換什麼贈品", "金卡生日禮是啥", "今年總共花多少", "雞蛋有特價嗎", "卡上留的哪个手机号", "how much did i spend last time", "where's the restroom"]
    action: ["全部折掉", "move them to my mom's card"]
    ambiguous: ["我另一張卡呢", "那他的有幾點"]

- domain: landlady reading a tenant's monthly bill
  today: "2026-04-06"
  tools:
    - name: tenant_bill
      description: The monthly bill of a rented room.
      parameters: {type: object, required: [room, month], properties: {room: {type: string}, month: {type: string, description: YYYY-MM}}}
    - name: send_message
      description: Sends a message to a tenant.
      parameters: {type: object, required: [room, text], properties: {room: {type: string}, text: {type: string}}}
  rounds:
    - question: 3B三月要收多少
      tool: tenant_bill
      arguments: {room: "3B", month: "2026-03"}
      result: {tenant_name: 潘冠廷, rent: 8500, electricity_kwh: 142, electricity_fee: 710, water_fee: 150, internet_fee: 200, total_due: 9560, paid: false, due_date: "2026-04-10"}
      answer: 3B 三月一共 9,560 元。
  cases:
    presentation: ["寫成給房客的訊息", "語氣不要太硬", "金額用大寫", "老花看不到 字放大", "改成收據的寫法", "房號放最後", "再跟我說一次", "写正式点儿", "he's foreign, put it in english", "say it more casually", "only the total"]
    answered: ["電費多少", "用了幾度", "他繳了嗎", "幾號前要繳", "一度算幾塊", "扣掉房租是多少", "房客叫啥", "含网费吗", "what's the base rent"]
    small_talk: ["好 我記起來了", "這孩子蠻省的", "多謝你捏", "有你真方便", "好的 辛苦", "alright then"]
    refresh: ["他說轉了 再看一下", "錢入帳了沒", "電表度數改了 重查", "帳單再叫一次", "did he pay yet? check again", "reload the bill"]
    changed: [["2A咧", {room: "2A"}], ["二月的呢", {month: "2026-02"}], ["4C一月的", {room: "4C", month: "2026-01"}], ["去年十二月", {month: "2025-12"}], ["不对 是3C", {room: "3C"}], ["room 5A?", {room: "5A"}]]
    partial: ["2A 只算前半個月", "february, from the previous tenant"]
    new_question: ["他租約到哪時", "押金收多少", "他用幾度水", "還有空房嗎", "冷氣修好了沒", "合同翻成英文", "does he have a parking spot"]
    action: ["傳LINE催他", "mark it as paid"]
    ambiguous: ["另外那間房咧", "那個女生的呢"]

- domain: bottled gas shop taking a customer's call
  today: "2026-11-25"
  tools: []
  rounds:
    - question: 20公斤的送新店一桶多少
      tool: gas_quote
      arguments: {cylinder_kg: 20, district: 新店, quantity: 1}
      result: {unit_price: 850, stairs_fee_per_floor: 20, cylinder_deposit: 1200, wait_minutes: 40, in_stock: 17, last_delivery_time: "20:30", payment_methods: [cash, line_pay]}
      answer: 20 公斤一桶 850 元，大約 40 分鐘送到。
  cases:
    presentation: ["講價錢就好啦", "聽無 再講一次", "寫成回客人的話", "簡單扼要", "分兩句講", "時間先講", "客氣一點好不好", "再简洁一点", "simpler english please", "cut it down", "didn't catch that"]
    answered: ["爬樓梯要加錢嗎", "桶子押金多少", "最晚送到幾點", "可以LINE Pay嗎", "店裡還有幾桶", "連押金一共多少", "爬三層加多少", "收现金吗", "is there a deposit", "how can i pay", "do you have any in stock"]
    small_talk: ["有夠貴", "洗到一半沒瓦斯 哭", "好啦 謝謝頭家", "喔喔 瞭", "知道了 谢谢啊", "ok cool, bye"]
    refresh: ["現在還是要等40分嗎", "剛調價了 再查", "師傅回來了 時間重查", "再問一次系統", "is the wait shorter now", "get a fresh quote"]
    changed: [["16公斤的咧", {cylinder_kg: 16}], ["送到景美呢", {district: 景美}], ["叫兩桶有比較便宜嗎", {quantity: 2}], ["50公斤 送深坑", {cylinder_kg: 50, district: 深坑}], ["4公斤的小罐呢", {cylinder_kg: 4}], ["price for 10kg?", {cylinder_kg: 10}]]
    partial: ["16公斤 半夜送的價錢", "16kg in a composite tank"]
    new_question: ["一桶可以用多久", "我上次哪時叫的", "換管子多少錢", "你們有修熱水器嗎", "過年有送嗎", "剩的气能退钱吗", "who's delivering today", "where's your shop"]
    action: ["好 送一桶來", "send one over now"]
    ambiguous: ["別種大小的咧", "送我另一個家呢", "and to my other address"]

- domain: karaoke reception
  today: "2026-10-01"
  tools:
    - name: ktv_rooms
      description: Free karaoke rooms for a party.
      parameters: {type: object, required: [date, start_time, people], properties: {date: {type: string, format: date}, start_time: {type: string, description: "HH:MM"}, people: {type: integer}, hours: {type: integer}}}
  rounds:
    - question: 明天晚上七點6個人唱3小時
      tool: ktv_rooms
      arguments: {date: "2026-10-02", start_time: "19:00", people: 6, hours: 3}
      result: [{room_type: 中包, max_people: 8, total_price: 2700, min_food_spend: 600, private_toilet: false, rooms_left: 3}, {room_type: 大包, max_people: 12, total_price: 3900, min_food_spend: 900, private_toilet: true, rooms_left: 1}, {room_type: 派對包, max_people: 20, total_price: 6600, min_food_spend: 1500, private_toilet: true, rooms_left: 1}]
      answer: 中包 2,700、大包 3,900、派對包 6,600，都還有位子。
  cases:
    presentation: ["弄成投票選項", "寫嗨一點", "用ABC標", "大間的排前面", "給我懶人包", "排版一下 我要截圖", "不用查 再列一次", "整理成三行", "make it copy-pasteable", "english for my coworkers", "less text"]
    answered: ["中包一人多少", "低消多少", "哪間有廁所", "大包最多幾人", "中包一小時等於多少", "大包加低消多少", "中包還有幾間", "大包比中包贵多少", "which fits the most people", "does the medium have a toilet", "minimum spend for the big one"]
    small_talk: ["水喔", "我先問大家", "好久沒唱了", "愛你 謝謝", "哈哈好的", "lol nice one"]
    refresh: ["大包被訂走了嗎", "喬好了 再看還有沒有", "包廂狀況再刷一下", "再幫我確認最新的", "现在还有包间吗", "still available now?"]
    changed: [["變10個人了", {people: 10}], ["改九點開始", {start_time: "21:00"}], ["唱五小時呢", {hours: 5}], ["禮拜六下午兩點", {date: "2026-10-03", start_time: "14:00"}], ["今晚的呢", {date: "2026-10-01"}], ["8 people, 4 hours", {people: 8, hours: 4}]]
    partial: ["九點 要有舞台的", "saturday, away from the smoking area"]
    new_question: ["壽星有優惠嗎", "可以自己帶酒嗎", "牛肉麵多少錢", "大包有幾支麥", "中包在幾樓", "有服务费吗", "do you have k-pop songs", "nearest mrt exit?"]
    action: ["訂中包 我姓楊", "hold the big room for us"]
    ambiguous: ["那間低消咧", "另一個時段呢"]
