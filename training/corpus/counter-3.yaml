- domain: guesthouse in Yilan
  today: "2026-03-03"
  tools:
    - name: room_availability
      description: Rooms that are free from a check-in date.
      parameters: {type: object, required: [check_in, nights, guests], properties: {check_in: {type: string, format: date}, nights: {type: integer}, guests: {type: integer}, pets: {type: boolean}}}
  rounds:
    - question: 3/14兩個人住一晚有房嗎
      tool: room_availability
      arguments: {check_in: "2026-03-14", nights: 1, guests: 2}
      result: [{room_name: 山景房, nightly_rate: 2800, rooms_left: 2, has_bathtub: false, breakfast_included: true, floor: 2}, {room_name: 湯屋房, nightly_rate: 4200, rooms_left: 1, has_bathtub: true, breakfast_included: true, floor: 1}, {room_name: 閣樓房, nightly_rate: 2200, rooms_left: 1, has_bathtub: false, breakfast_included: false, floor: 3}]
      answer: 有的，山景房 2,800、湯屋房 4,200、閣樓房 2,200。
  cases:
    presentation: ["便宜的排前面", "做成比較表", "寫親切一點", "翻韓文給我", "價錢後面加元", "整理一下 我要傳給老公看", "精簡一點", "按价格从高到低", "重新排下版", "cheapest first pls", "translate to english"]
    answered: ["哪間有浴缸", "有含早餐嗎", "閣樓在幾樓", "山景剩幾間", "湯屋比山景貴多少", "有一樓的嗎", "閣樓一人分多少", "山景房带早饭不", "which one has a tub", "is the loft under 2500"]
    small_talk: ["看起來不錯耶", "好 我跟家人討論", "謝謝闆娘", "好期待喔", "挺好的", "sounds lovely"]
    refresh: ["湯屋現在還有嗎", "怕被訂走 再確認一下", "房況再更新一次", "討論完了 再看一次還有沒有", "再查查还有没有房", "can you recheck availability"]
    changed: [["住兩晚呢", {nights: 2}], ["改四個人", {guests: 4}], ["3/21咧", {check_in: "2026-03-21"}], ["要帶狗的話", {pets: true}], ["三个人住三晚呢", {guests: 3, nights: 3}], ["a day earlier?", {check_in: "2026-03-13"}]]
    partial: ["3/21 要無障礙的", "two nights, with a balcony"]
    new_question: ["幾點可以入住", "早餐吃什麼", "有停車位嗎", "湯屋房幾坪", "加床多少錢", "有電梯嗎", "离火车站远吗", "what's the wifi like"]
    action: ["我要訂湯屋房", "帮我留山景房"]
    ambiguous: ["那間多少", "另一個週末呢"]

- domain: city bus passenger
  today: "2026-04-28"
  tools:
    - name: bus_eta
      description: Next buses of a route at a stop.
      parameters: {type: object, required: [route, stop], properties: {route: {type: string}, stop: {type: string, description: 站名}, direction: {enum: [outbound, inbound]}}}
      aliases: {direction: {outbound: [去程], inbound: [回程, 返程]}}
  rounds:
    - question: 307到西門還要多久
      tool: bus_eta
      arguments: {route: "307", stop: 西門, direction: outbound}
      result: {destination: 撫遠街, buses: [{eta_minutes: 4, plate: "EAL-0512", low_floor: true, crowding: high}, {eta_minutes: 11, plate: "EAL-0633", low_floor: true, crowding: low}, {eta_minutes: 19, plate: "KKA-1208", low_floor: false, crowding: medium}]}
      answer: 往撫遠街的 307 再 4 分鐘到西門。
  cases:
    presentation: ["蛤", "太吵了 再講一遍", "說幾分鐘就好", "換算成秒", "講慢一點啦", "字少一點", "用英語說", "没听清 再说下", "直接说重点", "say again?", "just minutes, nothing else"]
    answered: ["再下一班呢", "車牌幾號", "會很擠嗎", "是低底盤的嗎", "往哪裡的", "哪班比較空", "前兩班差幾分", "第三班要多久", "后面还有车吗", "is the first one packed", "and the bus after that?"]
    small_talk: ["還好趕得上", "車來了 掰", "好險", "謝囉", "来得及就好", "phew, thanks"]
    refresh: ["現在咧", "怎麼還沒來", "到哪了 再看一下", "早就過四分鐘了欸", "现在还要几分钟", "how long now"]
    changed: [["262呢", {route: "262"}], ["回程的咧", {direction: inbound}], ["改在台北車站等", {stop: 台北車站}], ["265到龍山寺", {route: "265", stop: 龍山寺}], ["那49路呢", {route: "49"}], ["what about the 212", {route: "212"}]]
    partial: ["明天早上七點的呢", "262 有USB充電的車"]
    new_question: ["末班車幾點", "車票多少錢", "坐到撫遠街要多久", "有經過小巨蛋嗎", "司機叫什麼", "附近有YouBike嗎", "能刷手机吗", "how much is on my easycard"]
    action: ["快到的時候叫我", "add this stop to favorites"]
    ambiguous: ["另一路呢", "那一站咧", "别的那个站呢"]

- domain: dry cleaner's counter
  today: "2026-01-08"
  tools: []
  rounds:
    - question: 單號7742的衣服可以拿了嗎
      tool: get_laundry_order
      arguments: {order_no: "7742"}
      result: {customer_name: 許太太, paid: false, dropped_off: "2026-01-03", items: [{garment: 羽絨外套, status: ready, price: 450, rack_no: 31}, {garment: 西裝褲, status: ready, price: 120, rack_no: 32}, {garment: 羊毛大衣, status: cleaning, price: 500, ready_date: "2026-01-10"}]}
      answer: 羽絨外套和西裝褲好了，羊毛大衣還在洗。
  cases:
    presentation: ["好的沒好的分開寫", "用打勾的方式列", "口氣好一點", "幫我改成LINE訊息", "看不懂 講簡單些", "麻煩重講一遍", "長話短說", "列个清单", "写得礼貌些", "as a checklist", "put that more simply"]
    answered: ["大衣哪天好", "付過錢了嗎", "外套掛幾號", "哪天送來的", "這誰的單", "總共幾件", "裤子洗一条多少", "大衣周六能好吧", "have i paid already", "how much for the down jacket"]
    small_talk: ["好 下班過去", "謝謝老闆", "最近有夠冷", "不急 慢慢來", "麻烦你了", "no worries"]
    refresh: ["工廠剛送回來 再看看", "大衣現在好了嗎", "進度再查一下", "我剛改狀態 有變嗎", "再帮我查一回", "is the coat done yet"]
    changed: [["7750那張呢", {order_no: "7750"}], ["講錯 7724", {order_no: "7724"}], ["順便看7801", {order_no: "7801"}], ["我先生的是7743", {order_no: "7743"}], ["单号7699呢", {order_no: "7699"}], ["and ticket 7765?", {order_no: "7765"}]]
    partial: ["7750 永和店收的那張", "去年同號的7724"]
    new_question: ["洗棉被多少", "油漬有洗掉嗎", "禮拜天有開嗎", "許太太住哪", "大衣什麼顏色", "我儲值金剩多少", "加急要加多少钱", "do you do alterations"]
    action: ["大衣幫我改急件", "deliver them to my place"]
    ambiguous: ["另外一張咧", "上回那個呢", "那件多少钱"]

- domain: lunchbox shop group orders
  today: "2026-06-23"
  tools:
    - name: list_group_orders
      description: Group orders for a meal on a day.
      parameters: {type: object, required: [date, meal], properties: {date: {type: string, format: date}, meal: {enum: [lunch, dinner]}, unpaid_only: {type: boolean}}}
      aliases: {meal: {lunch: [中午, 午餐], dinner: [晚上, 晚餐]}}
  rounds:
    - question: 今天中午有哪些團訂
      tool: list_group_orders
      arguments: {date: "2026-06-23", meal: lunch}
      result: [{customer: 區公所, box_count: 40, vegetarian_count: 5, deliver_by: "11:30", amount: 4000, paid: true}, {customer: 永慶房屋, box_count: 12, vegetarian_count: 0, deliver_by: "12:00", amount: 1320, paid: false, note: 飯少}, {customer: 仁愛國小, box_count: 25, vegetarian_count: 2, deliver_by: "11:45", amount: 2250, paid: true}]
      answer: 區公所 40 個、永慶房屋 12 個、仁愛國小 25 個。
  cases:
    presentation: ["照送的時間排", "寫成廚房看的單", "數量放前面", "翻越南文給阿姨看", "一家一行啦", "多的排上面", "閣講一擺", "弄成表", "数字加粗", "sort by size", "same thing but tidier"]
    answered: ["全部要包幾個", "素的幾個", "哪家要先送", "誰還沒給錢", "永慶有備註嗎", "國小幾點要", "三家收多少", "区公所多少钱", "哪家订得最多", "how many veggie for the school", "has 永慶 paid"]
    small_talk: ["有得忙了", "好 開工", "甘溫", "今天生意不錯喔", "行 知道啦", "busy day, thanks"]
    refresh: ["有新單進來嗎", "公所剛改數量 重看", "再抓一次比較保險", "訂單刷新一下", "看下有没有变动", "refresh the orders"]
    changed: [["晚上的咧", {meal: dinner}], ["明天中午呢", {date: "2026-06-24"}], ["禮拜五晚餐", {date: "2026-06-26", meal: dinner}], ["昨天沒付錢的", {date: "2026-06-22", unpaid_only: true}], ["tonight's?", {meal: dinner}]]
    partial: ["明天早餐的團", "晚上 自己來拿的"]
    new_question: ["雞腿的要幾個", "永慶地址在哪", "公所聯絡人是誰", "要開統編嗎 國小那單", "米還夠不夠", "菜單翻越南文", "散客卖了多少", "who's driving today"]
    action: ["永慶再加兩個", "打印出餐单"]
    ambiguous: ["那家幾點要", "另外那天咧", "and those guys?"]

- domain: dental clinic receptionist
  today: "2026-09-09"
  tools:
    - name: list_appointments
      description: Appointments of a dentist on a day.
      parameters: {type: object, required: [dentist, date], properties: {dentist: {enum: [Chen, Lin, Hsu]}, date: {type: string, format: date}, period: {enum: [morning, afternoon, evening]}}}
      aliases: {dentist: {Chen: [陳醫師, 陈医生], Lin: [林醫師, 林医生], Hsu: [許醫師, 许医生]}, period: {morning: [早上, 上午], afternoon: [下午], evening: [晚上]}}
  rounds:
    - question: 早安
      answer: 早安！
    - question: 陳醫師今天下午的約
      tool: list_appointments
      arguments: {dentist: Chen, date: "2026-09-09", period: afternoon}
      result: [{time: "14:00", patient_name: 王美玲, treatment: 洗牙, duration_min: 30, confirmed: true, first_visit: false}, {time: "14:30", patient_name: 劉家豪, treatment: 根管治療, duration_min: 60, confirmed: false, first_visit: false}, {time: "16:00", patient_name: 鄭雅文, treatment: 拔智齒, duration_min: 45, confirmed: true, first_visit: true}]
      answer: 下午三位：14:00 王美玲、14:30 劉家豪、16:00 鄭雅文。
  cases:
    presentation: ["排成時間表", "只寫姓就好", "時間改成幾點幾分", "給醫師看的 簡潔點", "純文字就好", "幫我分行", "可以再列一次嗎", "改成英文版", "把名字隐去", "12 hour clock please", "show it as an agenda"]
    answered: ["家豪來做什麼", "誰還沒確認", "有初診的嗎", "根管排多久", "最後一個幾點結束", "拔牙的是誰", "三點半有排人嗎", "第一个是谁", "王美玲确认了吗", "who's in for a cleaning", "which one takes longest"]
    small_talk: ["今天還算輕鬆", "好的好的", "謝謝 幫大忙", "那我先去吃飯", "嗯嗯 好"]
    refresh: ["剛有人改約 再拉一次", "家豪回覆了 再看看", "約診表有異動嗎", "重新整理", "再同步一下"]
    changed: [["林醫師的呢", {dentist: Lin}], ["那晚上呢", {period: evening}], ["看整天的", {period: null}], ["許醫師明天早上", {dentist: Hsu, date: "2026-09-10", period: morning}], ["下周一的呢", {date: "2026-09-14"}], ["dr lin on friday", {dentist: Lin, date: "2026-09-11"}]]
    partial: ["黃醫師的約呢", "明天 自費的病人"]
    new_question: ["家豪電話給我", "雅文幾歲", "美玲上次哪時洗牙", "拔哪一顆", "根管健保有給付嗎", "下午誰跟診", "手套还剩几盒", "does 雅文 have x-rays on file"]
    action: ["家豪改到五點", "send 家豪 a reminder"]
    ambiguous: ["另一位醫師咧", "她是幾點", "那个人来干嘛"]

- domain: shoe shop clerk
  today: "2026-11-14"
  tools:
    - name: shoe_stock
      description: Stock of a shoe model by store.
      parameters: {type: object, required: [sku, size], properties: {sku: {type: string}, size: {type: number, description: Size in cm}, color: {enum: [black, white, grey]}}}
      aliases: {color: {black: [黑], white: [白], grey: [灰]}}
  rounds:
    - question: NB574黑色26號哪裡有
      tool: shoe_stock
      arguments: {sku: "NB574", size: 26, color: black}
      result: {list_price: 2980, sale_price: 2380, sale_ends: "2026-11-20", stores: [{store_name: 本店, pairs: 0, phone: "07-555-0101"}, {store_name: 巨蛋店, pairs: 4, phone: "07-555-0122"}, {store_name: 夢時代店, pairs: 1, phone: "07-555-0133"}]}
      answer: 本店沒貨，巨蛋店 4 雙、夢時代店 1 雙。
  cases:
    presentation: ["講得像跟客人說的", "做個小表格", "店名跟數量就好", "有貨的寫前面", "再簡單一點", "用日文說一次", "不要用頓號", "换种说法", "分条写", "shorter, customer's waiting", "word it more politely"]
    answered: ["原價咧", "特價到幾號", "巨蛋店電話", "這樣是打幾折", "總共剩幾雙", "我們店沒了喔", "便宜了多少", "哪家货最多", "is it on sale", "number for 夢時代?"]
    small_talk: ["這雙真的很夯", "好 我跟客人說", "可惜", "謝了", "好吧 没办法"]
    refresh: ["那一雙還在嗎 再查", "剛有人退貨 再看一次", "庫存重刷", "這數字是舊的吧 重抓", "查下实时库存", "double check the stock now"]
    changed: [["26.5呢", {size: 26.5}], ["白色的咧", {color: white}], ["不限顏色", {color: null}], ["那NB327", {sku: "NB327"}], ["灰色27的有吗", {color: grey, size: 27}], ["half a size down", {size: 25.5}]]
    partial: ["有紅色的嗎", "27 in wide fit"]
    new_question: ["調貨要幾天", "這雙防水嗎", "員工價多少", "巨蛋店開到幾點", "版型偏小嗎", "哪裡製造的", "本店啥时候补货", "what's our return policy"]
    action: ["跟巨蛋調一雙", "让梦时代留着"]
    ambiguous: ["另一個顏色呢", "客人手上那雙咧"]
