# Model-labelled. Written apart from the corpus and the word lists, in other domains; nothing was tuned on it.
- domain: farming - dairy herd milk records
  today: "2026-05-21"
  tools: []
  rounds:
    - question: yesterdays morning milking for pen 3
      tool: milk_yield_report
      arguments: {pen: 3, date: "2026-05-20", session: morning}
      result: {cows_milked: 64, total_litres: 1187.2, butterfat_pct: 4.12, protein_pct: 3.31, scc: 212000, milker: Dewi, started: "05:10", finished: "06:25", alerts: [{tag: "0417", issue: high conductivity, litres: 9.4}, {tag: "0562", issue: yield drop, litres: 7.1}, {tag: "0388", issue: kick-off, litres: 12.8}]}
      answer: Pen 3 gave about 1,190 litres from 64 cows yesterday morning. There were alerts, including high conductivity on 0417.
  cases:
    presentation: ["whats that in gallons", "just the headline im on the quad", "can you say it in Welsh for dad", "actual litres not the rounded one", "tidy that up for the farm diary"]
    answered: ["who was milking", "average per cow?", "any other cows flagged", "fat and protein", "how long did it take start to finish", "righto, cell count under 250k?", "what was up with 0562", "which of the flagged ones gave least"]
    small_talk: ["not bad for this time of year", "grand, thanks a lot", "off to shift the fence, later"]
    refresh: ["parlour computer's only just synced, same numbers?", "pull that report fresh", "Dewi's put in two cows he missed so it'll be different now", "doesnt match the docket, go and look again"]
    changed:
      - ["pen 5", {pen: 5}]
      - ["and the evening", {session: evening}]
      - ["how about this morning", {date: "2026-05-21"}]
      - ["pen 1 monday evening", {pen: 1, date: "2026-05-18", session: evening}]
      - ["no hang on they were in 4 not 3", {pen: 4}]
      - ["day before that", {date: "2026-05-19"}]
      - ["same date last year, short version", {date: "2025-05-20"}]
      - ["give us pen two for the 1st of may", {pen: 2, date: "2026-05-01"}]
    partial: ["just the heifers", "pen 5 minus the ones on antibiotics", "evening one, jerseys only"]
    other_tool: ["what does high conductivity mean in a cow"]
    new_question: ["whats 0417's own cell count", "when did 0562 calve", "lactose?", "how much cake did they eat", "ta. what are we getting per litre this month", "make me a list of whats due to be dried off", "what temp is the bulk tank", "how many hours has Dewi done this week", "when's the TB test"]
    action: ["put 0417 on the vet list", "move 0562 to the hospital pen", "text Dewi to keep her milk out the tank"]
    ambiguous: ["and the other pen", "how much did she give"]

- domain: shipping ports - berth plan for a shipping agent
  today: "2026-10-20"
  tools:
    - name: list_berthings
      description: 查詢港口某日的船席預報。
      parameters: {type: object, required: [port, date], properties: {port: {enum: [TWKHH, TWKEL, TWTXG, TWTPE]}, date: {type: string, description: YYYYMMDD}, vessel_type: {enum: [container, bulk, tanker, cruise]}, min_loa_m: {type: number, description: 船長下限（公尺）}, agent: {type: string, description: 船務代理}}}
      aliases: {port: {TWKHH: [高雄], TWKEL: [基隆], TWTXG: [台中], TWTPE: [台北港]}, vessel_type: {container: [貨櫃], bulk: [散裝], tanker: [油輪], cruise: [郵輪]}}
    - name: search_port_rules
      description: 搜尋港務規章與名詞。
      parameters: {type: object, required: [query], properties: {query: {type: string}}}
  rounds:
    - question: 台中港明天散裝船的船席
      tool: list_berthings
      arguments: {port: TWTXG, date: "20261021", vessel_type: bulk}
      result: {count: 3, items: [{vessel: OCEAN PEARL, berth: "1", eta: "06:00", etd: "10/24 18:00", loa_m: 229, draft_m: 12.4, cargo: 玉米, flag: Panama, agent: 永順}, {vessel: 裕安輪, berth: "27", eta: "11:30", etd: "10/22 20:00", loa_m: 148, draft_m: 8.1, cargo: 水泥, flag: Taiwan, agent: 大洋}, {vessel: STAR LYRA, berth: 待排, eta: "21:00", etd: null, loa_m: 235, draft_m: 13.6, cargo: 煤, flag: Liberia, agent: 永順, remark: 候潮}]}
      answer: 明天有三艘：OCEAN PEARL 06:00 靠 1 號，裕安輪 11:30 靠 27 號，STAR LYRA 21:00 到，候潮、船席待排。
  cases:
    presentation: ["時間全部轉UTC", "寫成英文mail的口氣 要回船東", "晚到的排前面", "一艘一行 不要逗號連在一起", "資料不用更新 幫我縮到30字內"]
    answered: ["吃水最深是哪艘", "裕安輪載什麼", "OCEAN PEARL掛哪國旗", "永順代理的是哪幾條", "瞭 那1號那艘預計何時開", "STAR LYRA船長幾米 吃水幾米", "前兩艘到港時間隔多久", "有載煤的嗎"]
    small_talk: ["看來明天又要加班了", "收到 感謝支援", "好喔先這樣 掰"]
    refresh: ["STAR LYRA船席排出來了沒", "船席會議剛開完 應該有異動", "給我最新版的預報", "船長剛改報ETA 港務那邊跟著改了嗎"]
    changed:
      - ["高雄港的也查一下", {port: TWKHH}]
      - ["貨櫃船勒", {vessel_type: container}]
      - ["這禮拜五的船席", {date: "20261023"}]
      - ["基隆 後天 郵輪", {port: TWKEL, date: "20261022", vessel_type: cruise}]
      - ["船種不要篩 都給我", {vessel_type: null}]
      - ["今天的 200米以上就好", {date: "20261020", min_loa_m: 200}]
      - ["10/26 代理是大洋的", {date: "20261026", agent: 大洋}]
      - ["不是台中啦 我要台北港 直接列表", {port: TWTPE}]
    partial: ["花蓮港明天的呢", "改看汽車船", "後天的 從澳洲來的才要"]
    other_tool: ["候潮是什麼意思 我新來的"]
    new_question: ["OCEAN PEARL上一港是哪", "玉米有幾噸", "27號碼頭水深多少", "裕安輪的船長叫什麼名字", "引水人排誰", "謝啦 明晚滿潮幾點", "拖船費率整理成一張表給我", "STAR LYRA的IMO號碼", "港區通行證要怎麼申請"]
    action: ["幫OCEAN PEARL申請兩條拖船", "裕安輪ETA改報13:00", "把這份轉給理貨行"]
    ambiguous: ["那條船幾點開", "另外那個港也順便"]

- domain: libraries - university study rooms
  today: "2026-04-28"
  tools:
    - name: find_study_rooms
      description: Lists free study rooms in a campus library.
      parameters: {type: object, required: [library, date, start, hours], properties: {library: {enum: [Main, Science, Law, Music]}, date: {type: string, format: date}, start: {type: string, description: "HH:MM, 24-hour"}, hours: {type: number}, min_seats: {type: integer}, needs_screen: {type: boolean}}}
    - name: book_room
      description: Books a study room.
      parameters: {type: object, required: [room, student_id], properties: {room: {type: string}, student_id: {type: string}}}
  rounds:
    - question: any rooms in main tmrw at 2 for 2 hrs, 4 of us
      tool: find_study_rooms
      arguments: {library: Main, date: "2026-04-29", start: "14:00", hours: 2, min_seats: 4}
      result: [{room: "2.14", floor: 2, seats: 4, whiteboard: true, screen: false, step_free: true, zone: collaborative, free_until: "16:00"}, {room: "4.03", floor: 4, seats: 8, whiteboard: true, screen: true, step_free: false, zone: amber, free_until: "18:30"}]
      answer: Rooms 2.14 (4 seats) and 4.03 (8 seats, amber zone) are free tomorrow 14:00–16:00.
    - question: book 4.03
      answer: Sure. What's your student ID, so I can put 4.03 in your name?
  cases:
    presentation: ["can u show the two rooms side by side", "am/pm pls i cant read 24hr", "wait what did you just ask me", "write those options as a msg for my group chat"]
    answered: ["hang on does 4.03 have a whiteboard", "which ones wheelchair accessible", "how late is 4.03 free till", "is there a screen in 2.14", "what floor is it on", "how many more seats does the big one have", "oh ok what zone is 2.14"]
    reply: ["s2291047", "its 20418876", "My ID is S2304419. Will I get a confirmation email?", "dont have my card on me, nvm", "2219930 thanks!!"]
    refresh: ["took me ages to find my card, is it even still free", "search again first, my friend just cancelled hers", "can u double check availability real quick"]
    changed:
      - ["actually whats free in science", {library: Science}]
      - ["wait anything at 4pm instead", {start: "16:00"}]
      - ["hmm what if we need 3 hours", {hours: 3}]
      - ["theres 10 of us now, what rooms fit that", {min_seats: 10}]
      - ["before that, check friday 10am", {date: "2026-05-01", start: "10:00"}]
      - ["show me law library ones with a screen", {library: Law, needs_screen: true}]
      - ["omg i meant today not tmrw, whats open", {date: "2026-04-28"}]
      - ["whats there at half 9 in the morning for 90 mins", {start: "09:30", hours: 1.5}]
    partial: ["anything in the medical library", "look for thursday, somewhere with a window", "try any library except main"]
    other_tool: ["whats amber zone mean"]
    new_question: ["does 4.03 have plug sockets", "how big is the screen", "who has it after us", "what floor is the printer on", "how many booking hours do i have left this week", "list my loans by due date", "is the cafe open during exams", "do i have any fines"]
    action: ["also cancel my thursday booking", "renew all my books while ur at it", "report the broken chair in 3.10"]
    ambiguous: ["what about the other building", "is the one we had that time free"]

- domain: veterinary clinics - pet owner booking a visit
  today: "2026-12-08"
  tools:
    - name: create_appointment
      description: 建立看診預約。
      parameters: {type: object, required: [pet, slot_id], properties: {pet: {type: string}, slot_id: {type: string}}}
    - name: find_slots
      description: 查詢可預約的門診時段。
      parameters: {type: object, required: [date, species], properties: {date: {type: string, format: date}, species: {enum: [dog, cat, rabbit, bird]}, period: {enum: [morning, afternoon, evening]}, vet: {type: string, description: 醫師姓名}}}
      aliases: {species: {dog: [狗], cat: [貓], rabbit: [兔], bird: [鳥, 鸚鵡]}, period: {morning: [早診, 早上], afternoon: [午診, 下午], evening: [晚診, 晚上]}}
  rounds:
    - question: 幫麻糬約週四早上十點打預防針
      tool: create_appointment
      arguments: {pet: 麻糬, slot_id: S-121010}
      result: {status: booked, booking_no: V-88213, pet: 麻糬, time: "2026-12-10 10:00", vet: 許雅婷, item: 犬八合一, fee: 1000, note: 請攜帶疫苗手冊}
      answer: 約好了，麻糬 12/10（四）10:00 打犬八合一，預約編號 V-88213。
    - question: 我家貓也要看 這週六下午有空檔嗎
      tool: find_slots
      arguments: {date: "2026-12-12", species: cat, period: afternoon}
      result: [{time: "14:00", vet: 許雅婷, specialty: 一般內科, minutes: 20, registration_fee: 200, room: 貓診間}, {time: "15:40", vet: 高志明, specialty: 皮膚科, minutes: 30, registration_fee: 350, room: 二診}, {time: "16:30", vet: 許雅婷, specialty: 一般內科, minutes: 20, registration_fee: 200, room: 貓診間}]
      answer: 週六下午有 14:00、16:30 許雅婷醫師，以及 15:40 高志明醫師。
  cases:
    presentation: ["照時間先後排好嗎 這樣有點亂", "可以寫成給長輩看的版本嗎", "不好意思沒看清楚 麻煩再貼一次", "用印尼文寫 我要給家裡阿姨看"]
    answered: ["高醫師是看哪一科的", "掛號費各是多少", "最晚的是幾點", "兩點那個在哪個診間", "麻糬那天要帶什麼", "好的～那麻糬的針多少錢 哪位醫生打", "皮膚科掛號貴多少", "15:40那診可以看幾分鐘"]
    small_talk: ["太好了 你們好貼心", "牠知道要看醫生一定又躲床底XD", "晚安囉"]
    refresh: ["剛去餵貓 這幾個時段還在嗎", "櫃台說剛剛有人取消 有多出來嗎", "週六下午麻煩再幫我刷新看看", "怕被別人約走 再確認一下下"]
    changed:
      - ["那早上有嗎", {period: morning}]
      - ["星期天可以嗎", {date: "2026-12-13"}]
      - ["明天晚診呢", {date: "2026-12-09", period: evening}]
      - ["同一個下午 兔子的門診有位子嗎", {species: rabbit}]
      - ["整天都可以 不一定要下午", {period: null}]
      - ["下週二 想找高志明醫師", {date: "2026-12-15", vet: 高志明}]
      - ["啊這週六要上班 往後延一個禮拜有哪些", {date: "2026-12-19"}]
      - ["週五早上看狗的時段 列點給我", {date: "2026-12-11", period: morning, species: dog}]
    partial: ["天竺鼠的時段呢", "週日的 希望是女醫師", "晚上的 不要許醫師"]
    other_tool: ["八合一是預防哪八種啊"]
    new_question: ["半夜急診的掛號費多少", "高醫師看診幾年了", "貓咪三合一多少錢", "麻糬上次量是幾公斤", "謝謝你 附近好停車嗎", "健檢方案可以做成比較表嗎", "看貓需要先禁食嗎", "可以用line pay嗎", "你們有寵物住宿嗎"]
    action: ["那就四點半 貓叫芋圓", "麻糬週四那個幫我取消", "我要約皮膚科那個時段"]
    ambiguous: ["上次那位醫生有診嗎", "不然另一個時間好了"]

- domain: museums - registrar locating an object
  today: "2026-01-27"
  tools: []
  rounds:
    - question: Could you bring up the record for 1987.44.2?
      tool: get_object_record
      arguments: {accession_no: "1987.44.2", detail: summary}
      result: {object: {title: Harbour at Dusk, maker: Elin Sandvik, date_made: "1911", medium: oil on canvas, dims_cm: {h: 61.0, w: 91.5}}, location: {current: Conservation Studio 2, home: "Store B, rack 17", moved_on: "2026-01-19"}, condition: {grade: fair, note: tenting in upper left}, insurance_value_usd: 142500, credit_line: Gift of the Marsh family, on_loan: false}
      answer: 1987.44.2 is Elin Sandvik's Harbour at Dusk (1911), 61 × 91.5 cm. It is in Conservation Studio 2, in fair condition with some tenting.
  cases:
    presentation: ["Dimensions in inches, please.", "Format that like a wall label.", "Could I have it in French for our colleagues in Lyon?", "same info as JSON", "Once more, minus the accession number."]
    answered: ["What's it insured for?", "Who donated it?", "where does it normally live", "Is it oil or watercolour?", "Thanks, and when was it moved to the studio?", "Whereabouts on the canvas is the damage?", "Is it wider than it is tall?", "medium + credit line"]
    small_talk: ["Oh, I've always loved that one.", "Splendid, you've saved me a trip downstairs.", "Have a good evening!"]
    refresh: ["The techs have just scanned it out. Where is it showing now?", "I've edited the condition note, did it save?", "Fetch the record afresh, would you?", "Is that location still right? I heard it was going back this morning."]
    changed:
      - ["Now 1987.44.3.", {accession_no: "1987.44.3"}]
      - ["I need the full record rather than the summary.", {detail: full}]
      - ["2003.12.1, full detail", {accession_no: "2003.12.1", detail: full}]
      - ["Oops, 1978, not 1987.", {accession_no: "1978.44.2"}]
      - ["Where's 1962.8.15 at the moment?", {accession_no: "1962.8.15"}]
      - ["Do 2019.5.7 next and keep it to a line or two.", {accession_no: "2019.5.7"}]
      - ["What have we got under 1990.101.4?", {accession_no: "1990.101.4"}]
    partial: ["Show the record as it was before the 2020 migration.", "1987.44.3, but only the fields cleared for the public website.", "Full record, restricted to edits made by Hannah."]
    other_tool: ["Forgive my ignorance, what is tenting?"]
    new_question: ["How heavy is it?", "What size is the crate it travels in?", "When did Sandvik die?", "Which conservator is treating it?", "Lovely. What's the humidity in Store B?", "Put this spring's outgoing loans into a spreadsheet layout.", "How many other Sandviks do we own?", "What did the Marshes originally pay for it?", "How many visitors did we have at the weekend?"]
    action: ["Change its location to Gallery 6.", "Request new photography for it.", "Please flag it as not fit to travel."]
    ambiguous: ["And the other painting?", "Go back to the one I was looking at on Friday."]
