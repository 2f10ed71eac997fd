- domain: bubble tea shop manager
  today: "2026-07-14"
  tools:
    - name: top_drinks
      description: Best selling drinks in a period.
      parameters: {type: object, required: [start_date, end_date], properties: {start_date: {type: string, format: date}, end_date: {type: string, format: date}, limit: {type: integer}, store: {enum: [Fengjia, Yizhong, Donghai]}}}
      aliases: {store: {Fengjia: [逢甲], Yizhong: [一中], Donghai: [東海, 东海]}}
  rounds:
    - question: 逢甲店上禮拜前三名
      tool: top_drinks
      arguments: {start_date: "2026-07-06", end_date: "2026-07-12", limit: 3, store: Fengjia}
      result: [{drink_name: 珍珠奶茶, cups_sold: 912, revenue: 54720}, {drink_name: 四季春, cups_sold: 780, revenue: 27300}, {drink_name: 芒果冰沙, cups_sold: 405, revenue: 34425}]
      answer: 第一名珍珠奶茶 912 杯，再來是四季春 780 杯、芒果冰沙 405 杯。
  cases:
    presentation: ["畫個長條圖", "倒過來排", "品名就好 杯數拿掉", "寫活潑一點", "弄成可以貼群組的", "用表格啦", "現在改用英文講", "加上名次", "排版整齐点", "put it in a table", "as a top 3 list"]
    answered: ["珍奶賣了多少錢", "三個加起來幾杯", "這三個誰業績最低", "珍奶贏四季春幾杯", "冰沙平均一杯多少", "第二名是誰", "珍奶有破千杯嗎", "四季春卖了多少钱", "冰沙排第几", "revenue for the mango one?", "how many cups of milk tea"]
    small_talk: ["珍奶果然猛", "讚啦", "難怪搖到手痠", "3Q", "不错不错", "boba wins again lol"]
    refresh: ["漏的單補進去了 重跑", "再撈一次", "POS剛同步完 再看", "數字怪怪的 重查", "重新拉一下数据", "run it again"]
    changed: [["一中店咧", {store: Yizhong}], ["前五名呢", {limit: 5}], ["六月整個月", {start_date: "2026-06-01", end_date: "2026-06-30"}], ["不分店的", {store: null}], ["东海店前十", {store: Donghai, limit: 10}], ["the week before that", {start_date: "2026-06-29", end_date: "2026-07-05"}]]
    partial: ["只看大杯的排名", "一中店 不含奶類"]
    new_question: ["最多人點幾分糖", "珍珠還剩幾包", "冰沙熱量多少", "今天誰上晚班", "班表用表格給我", "四季春退了几杯", "how many were half sugar"]
    action: ["芒果再叫五箱", "把珍奶涨五块"]
    ambiguous: ["那家店呢", "那杯咧", "how about the other shop"]

- domain: ward nurse reading vital signs
  today: "2026-02-09"
  tools:
    - name: latest_vitals
      description: Last vital signs recorded for a bed in a shift.
      parameters: {type: object, required: [bed], properties: {bed: {type: string}, shift: {enum: [day, evening, night]}, date: {type: string, format: date}}}
      aliases: {shift: {day: [白班], evening: [小夜], night: [大夜]}}
  rounds:
    - question: 12A的vital
      tool: latest_vitals
      arguments: {bed: "12A"}
      result: {bed: "12A", temperature_c: 38.2, pulse: 96, blood_pressure: "138/84", spo2: 95, pain_score: 3, measured_at: "08:10", recorded_by: 佳蓉}
      answer: 12A 體溫 38.2 度，血壓 138/84。
    - question: 15B呢
      tool: latest_vitals
      arguments: {bed: "15B"}
      result: {bed: "15B", temperature_c: 36.7, pulse: 72, blood_pressure: "112/70", spo2: 98, pain_score: 6, measured_at: "08:25", recorded_by: 雅婷}
      answer: 15B 體溫 36.7 度，血壓 112/70。
  cases:
    presentation: ["寫成交班格式", "用英文縮寫", "兩床並排給我", "單位不用寫", "講給家屬聽得懂的", "血壓寫前面", "再唸一次 我抄一下", "合成一句话", "精简一下", "chart style, no fluff"]
    answered: ["血氧多少", "心跳咧", "幾點量的", "誰量的", "哪床比較痛", "12A脈搏幾下", "兩床體溫差多少", "疼痛几分", "哪床血压高", "what's 12A's o2 sat", "which bed is warmer"]
    small_talk: ["收到", "好 我去發藥", "今天忙翻", "感恩學姐", "好嘞", "noted, ty"]
    refresh: ["學妹剛重量了 再看", "有新的紀錄嗎", "剛key完 重整一下", "這筆太舊了 抓新的", "刚测完 再查一下", "get me the newest reading"]
    changed: [["16A咧", {bed: "16A"}], ["看大夜的", {shift: night}], ["昨天小夜呢", {date: "2026-02-08", shift: evening}], ["不是15B 是15C", {bed: "15C"}], ["18B昨天的", {bed: "18B", date: "2026-02-08"}], ["bed 9A next", {bed: "9A"}]]
    partial: ["16A吃藥前的那筆", "昨天 左手量的"]
    new_question: ["血糖多少", "止痛藥幾點給的", "呼吸幾下", "主治是誰", "他有過敏嗎", "藥單寫成交班格式", "体重多少", "when is 15B going home"]
    action: ["幫我call值班醫師", "log 37.1 for 15B"]
    ambiguous: ["那個阿伯呢", "再看那一床", "那位病人呢"]

- domain: scooter shop service history
  today: "2026-09-22"
  tools: []
  rounds:
    - question: MKT-2817之前保養做了什麼
      tool: service_history
      arguments: {plate: "MKT-2817", year: 2026}
      result: {owner_name: 吳先生, model: 勁戰六代, visits: [{service_date: "2026-07-02", item: 換機油, cost: 380, mileage_km: 18200}, {service_date: "2026-04-18", item: 換後輪, cost: 1600, mileage_km: 16900}, {service_date: "2026-01-09", item: 換電瓶, cost: 1200, mileage_km: 15100}]}
      answer: 今年來過三次：7/2 換機油、4/18 換後輪、1/9 換電瓶。
  cases:
    presentation: ["從舊的排到新的", "日期用民國", "分三行寫", "簡單講啦", "月份就好 不用幾號", "打成一張清單", "你剛說啥", "最新的放最后", "给我列出来", "oldest first", "as a timeline pls"]
    answered: ["輪胎收他多少", "車主姓啥", "什麼車款", "換機油那時里程多少", "三次共多少錢", "電瓶哪時換的", "今年有換過皮帶嗎", "是前轮还是后轮", "how much was the battery", "when was the last visit"]
    small_talk: ["賀 災啊", "這台顧得不錯", "好 我來去拆車", "謝啦少年仔", "明白了", "cheers mate"]
    refresh: ["我剛登一筆 有進去嗎", "閣查一遍", "紀錄改過了 再叫出來", "重新讀一次資料", "刚录完 刷新看看", "reload the record"]
    changed: [["去年的咧", {year: 2025}], ["NAB-0356這台", {plate: "NAB-0356"}], ["車牌是MKT-2871啦", {plate: "MKT-2871"}], ["2024年有來嗎", {year: 2024}], ["查PQA-7710去年的", {plate: "PQA-7710", year: 2025}], ["show 2023 instead", {year: 2023}]]
    partial: ["去年 在分店做的", "NAB-0356 算保固的那些"]
    new_question: ["機油用哪牌的", "他現在里程多少", "吳先生手機幾號", "排氣驗了沒", "後輪還有貨嗎", "電瓶保固到哪時", "是哪个师傅换的", "what year is the bike"]
    action: ["記一筆 換齒輪油100", "提醒车主来保养"]
    ambiguous: ["他另一台咧", "那次多少錢", "and his other bike?"]

- domain: cram school front desk, unpaid tuition
  today: "2026-10-12"
  tools:
    - name: unpaid_tuition
      description: Students who still owe tuition for a month.
      parameters: {type: object, required: [month, subject], properties: {month: {type: string, description: YYYY-MM}, subject: {enum: [math, english, science]}, min_amount: {type: integer}}}
      aliases: {subject: {math: [數學, 数学], english: [英文, 英语], science: [理化]}}
  rounds:
    - question: 數學班這個月誰還沒繳
      tool: unpaid_tuition
      arguments: {month: "2026-10", subject: math}
      result: [{student_name: 張育誠, grade: 8, amount_due: 4800, due_date: "2026-10-05", reminders_sent: 2, parent_phone: "0912-000-341"}, {student_name: 李欣怡, grade: 9, amount_due: 2400, due_date: "2026-10-15", reminders_sent: 0, parent_phone: "0933-000-872"}, {student_name: 周柏宇, grade: 7, amount_due: 4200, due_date: "2026-10-10", reminders_sent: 1, parent_phone: "0955-000-118"}]
      answer: 還有三位：張育誠 4,800 元、李欣怡 2,400 元、周柏宇 4,200 元。
  cases:
    presentation: ["金額大到小排", "給我能貼excel的", "名字遮一下", "寫給主任看的版本", "不要逗號", "條列式", "不用重查 排整齊就好", "用英文说一遍", "金额前面加NT", "csv format please", "names only"]
    answered: ["誰欠最多", "育誠催過幾次", "欣怡家長電話", "柏宇幾年級", "誰已經過期了", "還有誰沒催過", "欣怡最晚哪天交", "有九年级的吗", "who owes the least", "柏宇's due date?"]
    small_talk: ["又是這幾個", "催錢真的很尷尬", "謝謝你喔", "收到 多谢", "great, that helps"]
    refresh: ["育誠媽說匯了 再看", "名單還一樣嗎", "剛銷帳了 更新一下", "再對一次最新的", "现在还有谁没交", "one just paid, check again"]
    changed: [["英文班呢", {subject: english}], ["理化八月的", {subject: science, month: "2026-08"}], ["英文班欠三千以上的", {subject: english, min_amount: 3000}], ["换成理化班", {subject: science}]]
    partial: ["作文班的呢", "english class, new students only"]
    new_question: ["已經繳的有誰", "育誠段考幾分", "欣怡有辦分期嗎", "教材費多少", "柏宇讀哪間國中", "點名表給我條列", "上次是哪天催的", "what's 欣怡's mom's email"]
    action: ["發繳費通知給他們", "欣怡改成已繳"]
    ambiguous: ["另外那班咧", "她弟那个班呢"]

- domain: hair salon customer looking for a slot
  today: "2026-05-06"
  tools:
    - name: open_slots
      description: Free appointment times for a service.
      parameters: {type: object, required: [date, service], properties: {date: {type: string, format: date}, service: {enum: [cut, color, perm, wash]}, stylist: {type: string}}}
      aliases: {service: {cut: [剪髮, 剪], color: [染髮, 染], perm: [燙髮, 燙, 烫], wash: [洗頭]}}
  rounds:
    - question: 禮拜六剪頭髮有空位嗎
      tool: open_slots
      arguments: {date: "2026-05-09", service: cut}
      result: [{start_time: "11:00", stylist: Amy, price: 700, duration_min: 60, includes_wash: true}, {start_time: "14:30", stylist: Leo, price: 1000, duration_min: 75, includes_wash: true}, {start_time: "18:00", stylist: Mina, price: 450, duration_min: 40, includes_wash: false}]
      answer: 週六還有 11:00、14:30 和 18:00 三個時段。
  cases:
    presentation: ["用上午下午講", "不要24小時制", "晚的排前面", "可以簡短點嗎", "講可愛一點", "剛剛那句再貼一次", "幫我翻日文", "时间分行写", "别那么官方", "use am/pm", "list them out"]
    answered: ["兩點半是誰剪", "Amy多少錢", "最早幾點", "六點的有含洗嗎", "Leo要剪多久", "哪個時段最划算 比價錢", "Amy跟Leo差多少錢", "最晚是几点", "Mina几点有空", "who's the cheapest", "does 11 include a wash"]
    small_talk: ["好唷 我想一下", "太好了還有位子", "頭髮長到不行哈哈", "感謝小編", "好滴", "cool cool"]
    refresh: ["那些時段現在還在嗎", "隔有點久 再幫我看", "聽說有人取消 再查下", "空位更新一下", "再刷一下看看", "are those still open"]
    changed: [["禮拜天呢", {date: "2026-05-10"}], ["如果是染髮咧", {service: color}], ["明天Leo有空嗎", {date: "2026-05-07", stylist: Leo}], ["不剪了 看洗頭的", {service: wash}], ["周五烫发呢", {date: "2026-05-08", service: perm}], ["anything tomorrow?", {date: "2026-05-07"}]]
    partial: ["禮拜天接髮的", "明天 要男設計師"]
    new_question: ["學生有打折嗎", "Leo做幾年了", "可以刷卡嗎", "店在哪裡", "有Amy的作品嗎", "價目表翻日文", "Mina评价怎么样", "does Leo speak english"]
    action: ["約11點那個", "book me with Mina"]
    ambiguous: ["改天的咧", "换那个项目呢"]

- domain: convenience store parcel pickup
  today: "2026-12-02"
  tools: []
  rounds:
    - question: 末三碼528有包裹嗎
      tool: find_parcels
      arguments: {phone_last3: "528", status: arrived}
      result: [{recipient: 蔡佩珊, seller: 蝦皮, bin_no: "A14", cod_amount: 359, arrived_on: "2026-11-27", pickup_deadline: "2026-12-04"}, {recipient: 蔡佩珊, seller: momo, bin_no: "C03", cod_amount: 0, arrived_on: "2026-12-01", pickup_deadline: "2026-12-08"}, {recipient: 郭俊宏, seller: 露天, bin_no: "B07", cod_amount: 1280, arrived_on: "2026-11-30", pickup_deadline: "2026-12-07"}]
      answer: 有三件，蔡佩珊兩件、郭俊宏一件。
  cases:
    presentation: ["照人名分開列", "再短一點", "沒看清楚 再一次", "件數用阿拉伯數字", "名字用拼音", "排好看一點", "不要句子 給我清單", "一句话说完", "用简体再发一次", "keep it brief"]
    answered: ["放哪一格", "蝦皮那件要收多少", "momo的要付錢嗎", "郭先生的放到哪天", "哪件最早到", "蔡小姐一共要付多少", "露天那件是誰的", "哪件最快到期", "momo是哪天到的", "which bin is 郭's in", "any of them cash on delivery"]
    small_talk: ["找到了 謝", "雙11完包裹爆多", "OKOK", "好 下一位", "谢啦", "found it thx"]
    refresh: ["物流剛來 再刷一次", "客人說收到簡訊了 重查", "有新到的嗎 再看下", "剛上架完 再找一次", "重新搜一下", "look it up once more"]
    changed: [["那906呢", {phone_last3: "906"}], ["是582 我打反了", {phone_last3: "582"}], ["末三碼041", {phone_last3: "041"}], ["換773", {phone_last3: "773"}], ["尾号315的", {phone_last3: "315"}], ["try 260", {phone_last3: "260"}]]
    partial: ["906 冷凍的", "773 寄到別間門市的"]
    new_question: ["裡面是什麼", "蝦皮那件多重", "可以代領嗎", "寄件運費多少", "物流車幾點來", "蔡小姐完整電話", "momo那件单号多少", "thanks, where's the tape"]
    action: ["A14刷取件", "把露天的退回去"]
    ambiguous: ["那件呢", "另一支電話的咧", "the other number then"]
