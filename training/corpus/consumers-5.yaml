- domain: traffic fines lookup
  today: "2026-03-26"
  tools:
    - name: list_fines
      description: Traffic tickets for a number plate.
      parameters: {type: object, required: [plate], properties: {plate: {type: string}, status: {enum: [unpaid, paid, appealing]}, year: {type: integer}}}
      aliases: {status: {unpaid: [未繳], paid: [已繳], appealing: [申訴中]}}
    - name: pay_fine
      description: Pays a ticket.
      parameters: {type: object, required: [ticket_no], properties: {ticket_no: {type: string}}}
  rounds:
    - question: BKM-2087 今年有沒有沒繳的紅單
      tool: list_fines
      arguments: {plate: "BKM-2087", status: unpaid, year: 2026}
      result: [{TICKET_NO: "A1093377", VIOL_DT: "2026-02-17", DESC: 超速, PLACE: 台61線, AMT: 1600, DUE_DT: "2026-04-03", METHOD: 區間測速}, {TICKET_NO: "A1120458", VIOL_DT: "2026-03-05", DESC: 紅線停車, PLACE: 竹北光明六路, AMT: 900, DUE_DT: "2026-04-20", METHOD: 逕行舉發}]
      answer: 有兩張未繳：區間測速超速一張，紅線停車一張（逕行舉發）。
  cases:
    presentation: ["兩張分開寫清楚", "不要官腔", "弄成記帳的格式", "再講一次 讓我死心", "寫成跟老婆自首的訊息"]
    answered: ["一共要噴多少", "超速是在哪被拍的", "哪張先到期", "違停是哪天的事", "單號給我", "好啦 紅線那張罰多少 幾號前繳", "有闖紅燈的嗎 這兩張裡", "貴的那張還剩幾天可以繳"]
    small_talk: ["又捐錢給國庫了", "X 真衰", "好啦認了 謝"]
    refresh: ["小七繳完了 消掉沒", "該不會這會兒又多一張吧", "監理站說資料剛同步 再跑一次", "現在還掛著兩張嗎"]
    changed: [["機車 MQT-5531", {plate: "MQT-5531"}], ["繳過的有哪些", {status: paid}], ["去年的勒", {year: 2025}], ["不分年份", {year: null}], ["申訴中的那些", {status: appealing}], ["我老婆的車 ATP-6610 前年已繳的", {plate: "ATP-6610", year: 2024, status: paid}], ["有繳沒繳都要 列表", {status: null}], ["車牌key反了 BMK-2087", {plate: "BMK-2087"}]]
    partial: ["去年在國道上被開的", "被撤銷的單有哪些", "MQT-5531 民眾檢舉的不算"]
    other_tool: ["逕行舉發啥意思", "區間測速是怎麼抓的"]
    new_question: ["我那時開多快", "照片給我看", "那段速限多少", "逾期的話變多少", "駕照被記幾點了", "是幾點幾分被拍的", "申訴流程畫成流程圖", "3Q 牌照稅何時繳", "驗車到期了沒"]
    action: ["兩張一起刷掉", "違停那張我要申訴", "以後有罰單簡訊通知我"]
    ambiguous: ["另外一台勒", "那年的呢"]

- domain: hair salon booking
  today: "2026-11-04"
  tools: []
  rounds:
    - question: Momo週六可以染髮嗎
      tool: stylist_slots
      arguments: {stylist: Momo, date: "2026-11-07", service: 染髮}
      result: {slots: ["11:00", "14:30", "17:00"], duration_min: 150, price: 2800, long_hair_extra: 500, includes: 結構式護髮, branch: 中山店}
      answer: Momo 週六 11:00、14:30、17:00 都可以，含結構式護髮。你想約哪個時段呢？
  cases:
    presentation: ["時段直的排", "用早上下午那種講法", "幫我縮成一行傳給閨蜜", "歪 剛剛那句再來一次"]
    answered: ["染一次多少$", "要坐多久", "長髮加價嗎", "她在哪間店", "五點開始的話幾點好", "先問 我頭髮及腰 全部多少", "最早是幾點"]
    reply: ["兩點半", "11點好惹", "最晚那個～", "都不行欸 先不約", "14:30 謝謝 會有簡訊嗎", "早上ㄉ"]
    refresh: ["我朋友剛約走一個 還剩哪些", "拖太久了 時段還在ㄇ", "她限動說有人取消 再看一眼"]
    changed: [["禮拜天她有空嗎", {date: "2026-11-08"}], ["那Leo呢", {stylist: Leo}], ["不染了 剪髮的時段", {service: 剪髮}], ["下週六 燙髮", {date: "2026-11-14", service: 燙髮}], ["看看小安明天", {stylist: 小安, date: "2026-11-05"}], ["提前一天有沒有", {date: "2026-11-06"}], ["Yuki的漂髮 時間列給我就好", {stylist: Yuki, service: 漂髮}]]
    partial: ["週日 Momo以外的誰都好", "Leo 要有獨立包廂的時段", "週五 能兩個人同時做的"]
    other_tool: ["結構式跟一般護髮差在哪"]
    new_question: ["染劑什麼牌子", "顏色可以撐多久", "中山店地址", "有她的作品集嗎", "她做幾年了", "染後保養幫我列重點", "我儲值金還有多少"]
    action: ["把我下週的洗頭取消", "傳話給Momo說我想染奶茶棕", "幫我買一罐護色洗髮精"]
    ambiguous: ["之前幫我弄的那位呢", "做另一種的話勒"]

- domain: car rental
  today: "2026-04-20"
  tools:
    - name: rental_quote
      description: Price of a rental car.
      parameters: {type: object, required: [pickup_location, start, days, size], properties: {pickup_location: {type: string}, start: {type: string, format: date}, days: {type: integer}, size: {enum: [compact, suv, van]}, child_seat: {type: boolean}}}
  rounds:
    - question: small car from taitung station may 1, 3 days
      tool: rental_quote
      arguments: {pickup_location: Taitung Station, start: "2026-05-01", days: 3, size: compact}
      result: {model: Yaris, total_twd: 5400, seats: 5, bags: 2, km_per_day: 300, cars_left: 4, cover: CDW}
      answer: A Yaris is NT$5,400 for three days, with CDW.
    - question: and an suv
      tool: rental_quote
      arguments: {pickup_location: Taitung Station, start: "2026-05-01", days: 3, size: suv}
      result: {model: RAV4, total_twd: 9750, seats: 5, bags: 4, km_per_day: 300, cars_left: 1, cover: CDW}
      answer: A RAV4 is NT$9,750, also with CDW.
  cases:
    presentation: ["both in one lil chart", "spell the prices out in words", "no need to look it up again, just recap", "auf deutsch bitte, for my dad", "make it sound less like a robot"]
    answered: ["how much more is the suv", "whats that per day", "will 3 suitcases fit in the yaris", "mileage cap?", "how many ravs left", "gotcha. same number of seats in both?", "rav4 split 3 ways is what", "total km we get over the trip"]
    small_talk: ["road trip babyyy", "cheers mate", "hm pricier than i thought"]
    refresh: ["has someone nabbed that last rav4", "requote the suv pls", "i just logged in as a member, price any different", "thats from an hour ago, still valid?"]
    changed: [["van?", {size: van}], ["make it 5 days", {days: 5}], ["w/ a baby seat", {child_seat: true}], ["from Taitung Airport rather than the station", {pickup_location: Taitung Airport}], ["start a day earlier", {start: "2026-04-30"}], ["back to the compact but for a week", {size: compact, days: 7}], ["this friday, 2 days, just the total", {start: "2026-04-24", days: 2}], ["one day fewer", {days: 2}]]
    partial: ["got a convertible?", "4 days dropping off in hualien", "van, hybrid only"]
    other_tool: ["CDW stands for what"]
    new_question: ["whats the deposit", "cost per km if we go over", "what year is the rav", "is my UK licence ok", "hows the fuel economy on each", "bullet the cancellation policy", "ta. whats gas going for rn", "best stops on highway 11?"]
    action: ["lock in the rav4", "we'll take the cheap one", "add my wife as a driver"]
    ambiguous: ["from the other spot?", "and for that weekend"]

- domain: bike sharing
  today: "2026-09-08"
  tools: []
  rounds:
    - question: 公館2號出口還有ubike嗎
      tool: station_status
      arguments: {station: 公館2號出口}
      result: {bikes_regular: 3, bikes_electric: 1, empty_docks: 46, capacity: 50, in_service: true, updated: "08:41", flag: 調度中}
      answer: 還有 4 台可借，站點目前標示調度中。
  cases:
    presentation: ["用🚲畫給我看", "三個字回答", "口氣熱血一點", "打成簡體 給交換生看", "沒戴眼鏡 重貼"]
    answered: ["有電輔的ㄇ", "還車有空位嗎", "普通的幾台", "這站總共幾個柱", "資料幾點的", "我們五個人夠騎嗎", "喔 所以有在營運吧", "電的跟一般的各多少"]
    small_talk: ["早八要遲到了啦", "衝了 掰噗", "你人真好"]
    refresh: ["補車的卡車剛走 變幾台", "我出站了 還有嗎", "現場明明一台都沒有= =", "再瞄一下", "電輔被騎走了沒"]
    changed: [["台電大樓站勒", {station: 台電大樓}], ["3號出口那站", {station: 公館3號出口}], ["水源市場", {station: 水源市場}], ["不是公館 我在古亭2號出口", {station: 古亭2號出口}], ["等等要還在科技大樓 那邊狀況怎樣", {station: 科技大樓}], ["師大夜市口 只要數字", {station: 師大夜市口}]]
    partial: ["水源市場 電量八成以上的車", "台電大樓站 座墊沒被反轉的", "古亭站昨天這時候的數量"]
    other_tool: ["調度中代表什麼"]
    new_question: ["那台電輔剩幾趴電", "前半小時免費嗎", "車停在幾號柱", "通常幾點會被借光", "現場幾個人在排", "騎到師大幾分鐘", "我的騎乘紀錄弄成表", "謝啦 等下會下雨嗎", "保險我有登錄過嗎"]
    action: ["電輔幫我留著", "回報12號柱的車落鏈", "綁新的悠遊卡"]
    ambiguous: ["另一個出口呢", "那邊那站有嗎"]

- domain: condominium management fees
  today: "2026-12-14"
  tools:
    - name: fee_statement
      description: Management fee statement of a unit for a quarter.
      parameters: {type: object, required: [unit, year, quarter], properties: {unit: {type: string, description: "Block and floor, such as B-12F"}, year: {type: integer}, quarter: {enum: [Q1, Q2, Q3, Q4]}}}
    - name: list_parcels
      description: Parcels waiting at the front desk.
      parameters: {type: object, required: [unit], properties: {unit: {type: string}}}
  rounds:
    - question: B-12F 這季管理費
      tool: fee_statement
      arguments: {unit: "B-12F", year: 2026, quarter: Q4}
      result: {lines: {管理費: 8640, 車位清潔費: 1500, 公共基金: 900, 公電分攤: 417}, total: 11457, paid: false, due: "2026-12-20", area_ping: 36, rate_per_ping_month: 80}
      answer: 第四季合計約一萬一，含公共基金等項目，尚未繳納。
  cases:
    presentation: ["約一萬一是多少 給實際數字", "做成收據的樣子", "加千分位", "房東住國外 幫我轉英文", "口氣不要像在催繳好嗎"]
    answered: ["一坪收多少", "車位的部分多少", "截止日是", "我家登記幾坪", "平均一個月多少錢", "收到 公電攤了多少", "不含車位的話總共多少"]
    small_talk: ["年底什麼都要錢", "OK 辛苦你們了", "差點忘記 好險"]
    refresh: ["我剛轉帳了 有入帳嗎", "總幹事說算錯已經改了 現在多少", "老公說他繳了啊 你確定？", "帳單重新載入"]
    changed: [["上一季", {quarter: Q3}], ["A-7F 我婆婆家的", {unit: "A-7F"}], ["去年同季是多少", {year: 2025}], ["明年第一季出來了嗎", {year: 2027, quarter: Q1}], ["樓層打錯 是B-11F", {unit: "B-11F"}], ["C-3F 第二季 條列", {unit: "C-3F", quarter: Q2}], ["四到六月那期", {quarter: Q2}], ["2024 Q1", {year: 2024, quarter: Q1}]]
    partial: ["上一季 只算八月中以後的天數", "B棟全部 店面除外", "A-7F 用年繳折扣算的版本"]
    other_tool: ["公共基金是拿來幹嘛的"]
    new_question: ["整個社區的基金餘額多少", "匯款帳號給我", "我車位是幾號", "公電總共用幾度", "隔壁社區一坪收多少", "有我的包裹嗎", "區權會紀錄幫我摘要", "謝謝 健身房開到幾點", "電梯什麼時候修好"]
    action: ["用信用卡繳一繳", "補印一張繳費單放櫃台", "預約週六的交誼廳"]
    ambiguous: ["我們另一戶呢", "漲價前那期咧"]

- domain: mortgage calculator
  today: "2026-06-03"
  tools:
    - name: mortgage_estimate
      description: Estimates mortgage payments at the current rate.
      parameters: {type: object, required: [principal, years], properties: {principal: {type: integer, description: Loan in TWD}, years: {type: integer}, grace_years: {type: integer}, first_home: {type: boolean}}}
  rounds:
    - question: 首購貸1000萬 30年 一個月要繳多少
      tool: mortgage_estimate
      arguments: {principal: 10000000, years: 30, first_home: true}
      result: {annualRate: 0.023, monthlyPayment: 38480, totalInterest: 3852800, setupFee: 5000, lockInYears: 3, method: 本息平均攤還}
      answer: 採本息平均攤還，每月約 3.8 萬元。需要幫您安排專員聯絡嗎？
  cases:
    presentation: ["月付給我完整數字", "當我金融小白 重新講", "整理成三個重點給另一半看", "單位改成千元"]
    answered: ["利率幾趴", "利息總共被賺走多少", "開辦費要多少", "綁約幾年", "連本帶利是多少啊", "我先問 一年要繳多少", "月薪八萬的話佔幾成"]
    reply: ["好 請他下午打", "暫時不需要喔", "可以啊 他大概何時會聯絡", "先免 我只是算爽的", "OK的 麻煩你", "不要打來 拜託"]
    refresh: ["央行剛宣布升息 這數字還對嗎", "用最新牌告再試算", "行員說利率表下午換過了"]
    changed: [["拉到40年", {years: 40}], ["貸800就好", {principal: 8000000}], ["加三年寬限期", {grace_years: 3}], ["如果不是首購", {first_home: false}], ["1200萬 35年 寬限兩年", {principal: 12000000, years: 35, grace_years: 2}], ["多借一百五十萬勒", {principal: 11500000}], ["20年的 數字不要進位", {years: 20}]]
    partial: ["改用本金平均攤還算", "900萬 公教優惠的利率", "25年 雙週繳"]
    other_tool: ["那個攤還方式是什麼原理"]
    new_question: ["提前還清違約金多少", "最高可以貸幾成", "信貸利率幾趴", "代書費要多少", "我的信用分數過得了嗎", "應備文件列成清單", "審核要跑多久", "青埔現在一坪多少"]
    action: ["直接幫我線上送件", "試算結果存成PDF寄我信箱", "幫我開一個扣款帳戶"]
    ambiguous: ["照他講的那樣算"]
