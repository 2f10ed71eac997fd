- domain: corporate flight booking
  today: "2026-08-18"
  tools:
    - name: search_flights
      description: Finds one-way flights.
      parameters: {type: object, required: [origin, destination, date], properties: {origin: {enum: [TPE, KHH, HKG, SIN, PVG]}, destination: {enum: [TPE, KHH, HKG, SIN, PVG]}, date: {type: string, format: date}, cabin: {enum: [economy, business]}}}
      aliases: {origin: {TPE: [台北, taipei], KHH: [高雄, kaohsiung], HKG: [香港, hk], SIN: [新加坡, singapore], PVG: [上海, shanghai]}, destination: {TPE: [台北, taipei], KHH: [高雄, kaohsiung], HKG: [香港, hk], SIN: [新加坡, singapore], PVG: [上海, shanghai]}, cabin: {economy: [經濟艙], business: [商務艙, biz]}}
  rounds:
    - question: taipei to singapore aug 25 economy
      tool: search_flights
      arguments: {origin: TPE, destination: SIN, date: "2026-08-25", cabin: economy}
      result: [{airline: EVA, flight_no: "BR225", depart_time: "07:40", arrive_time: "12:05", fare: 11800, baggage_kg: 23, refundable: true}, {airline: Scoot, flight_no: "TR899", depart_time: "15:45", arrive_time: "20:25", fare: 5900, baggage_kg: 0, refundable: false}]
      answer: EVA leaves at 07:40 for NT$11,800 and Scoot at 15:45 for NT$5,900.
  cases:
    presentation: ["cheapest on top", "format it like an email", "could u say that in mandarin", "trim it down", "times in am pm plz", "整理成一張表", "航空公司寫中文", "寫成一段話", "幫我縮成一行", "按价格从低到高", "重复一下刚才的"]
    answered: ["when does eva land", "scoot flight number?", "bags included on scoot?", "which ones refundable", "how much more is eva", "長榮行李幾公斤", "酷航幾點到", "早上那班可以退嗎", "哪班飛比較久", "哪班先到", "长荣航班号多少"]
    small_talk: ["ugh so early", "noted w thanks", "又要出差了", "OK 謝謝你", "好的 先这样"]
    refresh: ["fares still the same?", "scoot sale just started, look again", "fresh prices pls", "票價漲了沒", "同樣條件再搜一次", "帮我看下实时票价"]
    changed: [["a day later?", {date: "2026-08-26"}], ["biz class", {cabin: business}], ["and coming back on the 28th", {origin: SIN, destination: TPE, date: "2026-08-28"}], ["從高雄飛呢", {origin: KHH}], ["改去香港", {destination: HKG}], ["提早一天 商務艙", {date: "2026-08-24", cabin: business}]]
    partial: ["premium economy?", "26號 不要廉航"]
    new_question: ["which terminal is eva", "how much to add a bag", "do i need a visa", "長榮有附餐嗎", "手提行李限重多少", "退票手續費多少", "謝了 那邊天氣如何", "能攒多少里程"]
    action: ["book eva for me", "幫我開酷航的票"]
    ambiguous: ["from the other airport?", "改飛那邊呢", "另一天的呢"]

- domain: design agency receivables
  today: "2026-07-15"
  tools:
    - name: list_invoices
      description: Lists invoices sent to a client.
      parameters: {type: object, properties: {client: {type: string, description: Name of the client}, status: {enum: [paid, overdue, draft]}, year: {type: integer}}}
      aliases: {status: {paid: [已付], overdue: [逾期], draft: [草稿]}}
    - name: send_reminder
      description: Sends a payment reminder for an invoice.
      parameters: {type: object, required: [invoice_no], properties: {invoice_no: {type: string}}}
  rounds:
    - question: Lumo 今年有哪些逾期的 invoice
      tool: list_invoices
      arguments: {client: Lumo, status: overdue, year: 2026}
      result: [{invoice_no: "INV-301", project: Logo, amount_due: 48300, due_date: "2026-05-31", days_overdue: 45, account_owner: Tina}, {invoice_no: "INV-344", project: Website, amount_due: 126750, due_date: "2026-06-30", days_overdue: 15, account_owner: Ray}]
      answer: 兩張：INV-301 約 4.8 萬，INV-344 約 12.7 萬。
  cases:
    presentation: ["write out the full amounts", "in thousands pls", "reword it for our cfo", "markdown table pls", "eng pls thx", "金額寫到個位數", "改用千元表示", "寫得專業一點", "大筆的先列", "金额加上千分位", "用英文写一下"]
    answered: ["how much do they owe on both", "which is older", "whos the owner on 344", "what was 301 for", "how late is the website one", "301是哪天到期", "Logo那張誰負責", "哪張超過三十天", "兩張合計多少", "哪张金额大", "344是什么项目"]
    small_talk: ["smh always late", "right, thanks", "ok good to have", "這家每次都拖", "唉 头疼"]
    refresh: ["they said they just paid", "both still unpaid?", "sync n check again", "錢進來了沒", "會計剛沖帳 再查", "再核对一次最新的"]
    changed: [["what abt Nexa", {client: Nexa}], ["paid ones?", {status: paid}], ["all clients pls", {client: null}], ["去年的呢", {year: 2025}], ["Orbit的草稿", {client: Orbit, status: draft}], ["不分狀態全部列", {status: null}]]
    partial: ["everyone except lumo", "已付的 只要付支票的"]
    new_question: ["whos their finance contact", "when did we last chase them", "他們統編多少", "344的明細給我", "合約重點整理一下", "網站案結案了嗎", "他们为什么没付"]
    action: ["nudge them abt 301", "寄催款信給他們"]
    ambiguous: ["and that other client", "另一家客戶呢", "那家公司的呢"]

- domain: self-service laundry
  today: "2026-01-11"
  tools: []
  rounds:
    - question: any washers free at the Shida shop
      tool: machine_status
      arguments: {shop: Shida, machine_type: washer}
      result: "W1: 10 kg, free, NT$60 a load. W2: 15 kg, in use, 12 min left, NT$90 a load. W3: 20 kg, in use, 34 min left, NT$120 a load. W4: 10 kg, out of order."
      answer: W1 (10 kg) is free. W2 and W3 are in use and W4 is out of order.
  cases:
    presentation: ["in lbs pls", "way shorter", "make it a checklist", "didnt catch that", "in traditional chinese", "請說中文", "一台一行", "簡單一點啦", "公斤換成磅", "能说中文吗", "太长了 缩一下"]
    answered: ["how much is w1", "which is the biggest machine", "which finishes first", "how many washers r there", "whats w2s capacity", "壞掉的是哪台", "最大台洗一次多少", "W3是幾公斤的", "有幾台在用", "最便宜的多少钱", "W2比W1贵多少"]
    small_talk: ["omw thx", "laundry day ugh", "nice one", "好 我等等過去", "衣服堆成山了", "好 这就去"]
    refresh: ["is w2 done now", "w1 still empty?", "check one more time", "W3洗好了嗎", "過十分鐘了 再看看", "现在有空出来的吗"]
    changed: [["dryers?", {machine_type: dryer}], ["what abt the Gongguan shop", {shop: Gongguan}], ["dryers at Guting", {shop: Guting, machine_type: dryer}], ["那dryer呢", {machine_type: dryer}], ["改看Jingmei店", {shop: Jingmei}], ["Dingxi店有空的嗎", {shop: Dingxi}]]
    partial: ["dryers that take cards only", "Guting店能洗羽絨被的"]
    new_question: ["is detergent included", "when will w4 be fixed", "r they open 24h", "有換幣機嗎", "W1洗一輪要多久", "可以用熱水洗嗎", "使用步驟列給我", "会员有优惠吗"]
    action: ["lock w1 for me", "幫我儲值兩百"]
    ambiguous: ["n the other place", "那一台咧", "旁边那个呢"]

- domain: online language tutoring
  today: "2026-10-06"
  tools:
    - name: find_tutors
      description: Finds tutors who have openings.
      parameters: {type: object, required: [language], properties: {language: {enum: [english, japanese, korean, mandarin]}, level: {enum: [beginner, intermediate, advanced]}, max_price: {type: integer}, native_only: {type: boolean}}}
      aliases: {language: {english: [英文], japanese: [日文, 日语], korean: [韓文, 韩语], mandarin: [華語]}, level: {beginner: [初級], intermediate: [中級], advanced: [高級]}}
  rounds:
    - question: 找初級日文老師 800 以內
      tool: find_tutors
      arguments: {language: japanese, level: beginner, max_price: 800}
      result: [{tutor: Yuki, lesson_price: 750, rating: 4.9, years_teaching: 6, trial_price: 200, next_opening: "2026-10-09"}, {tutor: Haru, lesson_price: 600, rating: 4.7, years_teaching: 3, trial_price: 0, next_opening: "2026-10-07"}, {tutor: Mei, lesson_price: 480, rating: 4.5, years_teaching: 1, trial_price: 100, next_opening: "2026-10-12"}]
      answer: 推薦 Yuki（750 元）和 Haru（600 元）。
  cases:
    presentation: ["say it in japanese lol", "bullet points thx", "flip the order", "reply in english pls", "less formal", "用日文講講看", "順序反過來", "不要括號", "用條列式", "写成一段", "口语化一点"]
    answered: ["anyone else?", "whos rated highest", "is harus trial free", "how long has yuki taught", "whos free soonest", "還有其他老師嗎", "Haru評分多少", "Yuki十堂多少錢", "誰最資深", "Yuki试听多少钱", "谁最便宜"]
    small_talk: ["arigato lol", "wish me luck", "super helpful ty", "希望這次不會放棄", "謝謝推薦", "太感谢了"]
    refresh: ["is harus opening still there", "yuki just changed her price", "reload the list", "名單有更新嗎", "再找一次看看", "麻烦再搜一下"]
    changed: [["korean instead", {language: korean}], ["natives only", {native_only: true}], ["intermediate, up to 1000", {level: intermediate, max_price: 1000}], ["英文老師呢", {language: english}], ["價格不設限", {max_price: null}], ["高級的 要母語老師", {level: advanced, native_only: true}]]
    partial: ["any spanish tutors", "中級 可以面授的"]
    new_question: ["how long is one lesson", "does yuki speak english", "what textbook do they use", "Haru是哪裡人", "買十堂有打折嗎", "Yuki的評論摘要一下", "請假會扣堂數嗎", "Haru有多少学生"]
    action: ["sign me up for harus trial", "幫我約Yuki試上"]
    ambiguous: ["the one my friend had?", "之前那位呢", "换那个级别"]

- domain: travel insurance claims
  today: "2026-03-30"
  tools: []
  rounds:
    - question: 我要補傳登機證 案號 CL-5521
      tool: upload_claim_document
      arguments: {claim_id: "CL-5521", document: boarding_pass}
      result: {uploaded: true}
      answer: 登機證已上傳。
    - question: ok whats the status
      tool: get_claim
      arguments: {claim_id: "CL-5521"}
      result: {status: under_review, claim_type: flight_delay, claimed_amount: 8600, deductible: 1000, filed_on: "2026-03-18", handler: {name: Grace Wu, extension: "2714"}, missing_documents: [delay certificate], decision_due: "2026-04-08"}
      answer: It's under review, with a decision due by April 8. The delay certificate is still missing.
  cases:
    presentation: ["dumb it down pls", "one sentence pls", "in chinese for my dad", "straight to the point pls", "用長輩聽得懂的話說", "中文 謝謝", "日期用民國年", "再講清楚一點", "只说结论", "请用中文回答"]
    answered: ["whos handling it", "whats her extension", "how much did i claim", "when did i file", "whats left after the deductible", "自負額多少", "最晚哪天有結果", "承辦人跟分機給我", "申请的是哪类理赔", "我报了多少钱"]
    small_talk: ["fingers crossed", "so much paperwork lol", "thx for checking", "希望順利過", "好的 感謝您", "那我等消息吧"]
    refresh: ["approved yet?", "just emailed the cert, see if its in", "any news on it", "審完了嗎", "我補件了 再確認一下", "状态变了没有"]
    changed: [["check CL-5522 too", {claim_id: "CL-5522"}], ["my wifes is CL-5530", {claim_id: "CL-5530"}], ["status of CL-4980?", {claim_id: "CL-4980"}], ["那CL-6012呢", {claim_id: "CL-6012"}], ["順便看CL-5107", {claim_id: "CL-5107"}], ["換CL-5588 講中文", {claim_id: "CL-5588"}]]
    partial: ["same for all my 2025 claims", "改用身分證字號查"]
    new_question: ["where do i get that cert", "whats graces email", "is lost luggage covered", "保額上限多少", "錢會匯到哪個帳戶", "保單什麼時候到期", "條款講白話一點", "被拒了怎么申诉"]
    action: ["have grace call me", "我要撤回申請"]
    ambiguous: ["what abt my other claim", "另外那件咧", "上次那单呢"]
