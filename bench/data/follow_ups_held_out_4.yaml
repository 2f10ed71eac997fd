# Model-labelled. Written apart from the corpus and the word lists, in other domains; nothing was tuned on it.
- domain: laboratories - water testing lab client portal
  today: "2026-08-18"
  tools:
    - name: list_samples
      description: Lists a client's samples received in a period, with their status.
      parameters: {type: object, required: [received_from, received_to], properties: {received_from: {type: string, format: date}, received_to: {type: string, format: date}, matrix: {enum: [drinking_water, wastewater, soil]}, test: {enum: [lead, nitrate, coliform, pfas]}, rush: {type: boolean}}}
    - name: email_report
      description: Emails a finished report to the client.
      parameters: {type: object, required: [sample_id], properties: {sample_id: {type: string}}}
  rounds:
    - question: Status of the drinking water lead samples we dropped off last week?
      tool: list_samples
      arguments: {received_from: "2026-08-10", received_to: "2026-08-16", matrix: drinking_water, test: lead}
      result: [{sample_id: W26-3301, site: Elm School kitchen, received: "2026-08-10", status: reported, result_ppb: 2.1, qualifier: J, method: EPA 200.8}, {sample_id: W26-3302, site: Elm School gym fountain, received: "2026-08-10", status: reported, result_ppb: 18.4, qualifier: null, method: EPA 200.8}, {sample_id: W26-3377, site: Town Hall break room, received: "2026-08-13", status: in QC review, due: "2026-08-19", method: EPA 200.8}]
      answer: "Two are reported: Elm School kitchen at 2.1 ppb (J-flagged) and the gym fountain at 18.4 ppb. Town Hall is in QC review. Would you like me to email the two finished reports?"
  cases:
    presentation: ["Can I see those in mg/L", "Highest reading at the top please", "Reword it for a school principal with no science background", "too wordy, trim it"]
    answered: ["When is the Town Hall one due?", "what method did you use", "Sample ID for the fountain?", "Is either result above 15?", "Got it. What day did you log in the school samples?", "How many times higher is the gym than the kitchen", "how many samples is that in total"]
    reply: ["Yes please", "No need, I'll download them later.", "That'd be great, thanks", "Go ahead. How long until they arrive?", "not yet"]
    refresh: ["Has Town Hall cleared QC since we started talking?", "Your chemist just told me she signed off the third one, take another peek", "Requery please, I think that list is old."]
    changed:
      - ["How about the nitrate ones?", {test: nitrate}]
      - ["And the week before?", {received_from: "2026-08-03", received_to: "2026-08-09"}]
      - ["Show me wastewater coliform instead", {matrix: wastewater, test: coliform}]
      - ["All tests, not only lead", {test: null}]
      - ["Which ones did we submit as rush? Filter to those.", {rush: true}]
      - ["everything from July, tabulated", {received_from: "2026-07-01", received_to: "2026-07-31"}]
      - ["Stretch the range through today", {received_to: "2026-08-18"}]
      - ["soil samples that came in yesterday", {matrix: soil, received_from: "2026-08-17", received_to: "2026-08-17"}]
    partial: ["What about copper?", "July's, first-draw samples only", "every test other than lead"]
    other_tool: ["What does J-flagged mean?"]
    new_question: ["What temperature were the bottles when they arrived?", "Which analyst ran them?", "What's the detection limit on your instrument?", "When is our invoice due?", "Who collected the gym sample?", "Give me your price list in bullet points", "Is your state accreditation current?", "How late can I drop off on Fridays?"]
    action: ["Please rerun the fountain sample", "Ship us 12 more bottles", "Upgrade Town Hall to rush"]
    ambiguous: ["What about the other test we ordered?", "and that earlier batch?"]

- domain: law firms - assistant checking the hearing calendar
  today: "2026-03-18"
  tools: []
  rounds:
    - question: 王律師下週有哪些庭
      tool: list_hearings
      arguments: {lawyer: 王律師, date_from: "2026-03-23", date_to: "2026-03-29"}
      result: [{案號: 114年度訴字第2817號, 當事人: 宏昌實業, 案由: 給付貨款, 法院: 臺北地院, 法庭: 第23法庭, 時間: "2026-03-23 09:40", 程序: 言詞辯論, 股別: 信股}, {案號: 115年度勞專調字第31號, 當事人: 李美華, 案由: 確認僱傭關係, 法院: 新北地院, 法庭: 第二調解室, 時間: "2026-03-25 14:30", 程序: 勞動調解, 股別: 平股}, {案號: 114年度上易字第906號, 當事人: 張育誠, 案由: 損害賠償, 法院: 高等法院, 法庭: 第7法庭, 時間: "2026-03-25 16:00", 程序: 準備程序, 股別: 和股}]
      answer: 王律師下週有三個庭：週一 09:40 北院言詞辯論，週三 14:30 新北勞動調解，週三 16:00 高院準備程序。
  cases:
    presentation: ["麻煩依日期分組呈現", "法院名稱請寫全名 不要簡稱", "弄成可以印出來貼桌上的樣子", "星期改成幾月幾號", "最新那則回覆再精簡些"]
    answered: ["週一那件案號是？", "高院那件當事人是誰", "宏昌的在第幾法庭", "週三兩個庭開始時間差多久", "李美華那件案由跟股別", "好的，所以禮拜四沒有庭對嗎", "早上的庭有幾個", "貨款那件是哪一股"]
    small_talk: ["週三也太趕了吧哈哈", "好的，非常感謝您的協助", "我先去寄存證信函了"]
    refresh: ["書記官剛來電說改期 系統上改了嗎", "庭期表請重新讀取", "我剛剛key了一筆新的 看有沒有進去", "律師說跟他記的不一樣 再對一次系統"]
    changed:
      - ["陳律師的呢", {lawyer: 陳律師}]
      - ["那這週", {date_from: "2026-03-16", date_to: "2026-03-22"}]
      - ["四月份全部", {date_from: "2026-04-01", date_to: "2026-04-30"}]
      - ["林律師明天有庭嗎", {lawyer: 林律師, date_from: "2026-03-19", date_to: "2026-03-19"}]
      - ["下下週的也麻煩 一樣的格式", {date_from: "2026-03-30", date_to: "2026-04-05"}]
      - ["抱歉是黃律師 我選錯字", {lawyer: 黃律師}]
      - ["範圍拉到4/10", {date_to: "2026-04-10"}]
      - ["不分律師 全所下週的庭", {lawyer: null}]
    partial: ["四月的 只要刑事案件", "陳律師的 視訊開庭的不用", "下個月在桃園地院的庭"]
    other_tool: ["準備程序是在做什麼的"]
    new_question: ["宏昌那件法官是誰", "對造律師是哪位", "貨款那件請求金額多少", "張育誠一審的案號是幾號", "李美華的電話", "謝謝 那答辯狀最晚哪天要出", "把王律師下週的客戶會議也列成表", "新北地院到高院搭車要多久", "這個月的零用金還剩多少"]
    action: ["三個庭都加到律師的google日曆", "高院那件幫我送聲請改期", "發簡訊提醒李小姐週三要到"]
    ambiguous: ["另一位律師的也要", "那件是在哪個法庭"]

- domain: construction - site safety defects
  today: "2026-06-17"
  tools: []
  rounds:
    - question: 3号楼这周还没整改的隐患有哪些
      tool: list_safety_issues
      arguments: {building: 3, status: 未整改, start: "2026-06-15", end: "2026-06-21"}
      result: {total: 3, rows: [{id: YH-0612, desc: 临边防护缺失, floor: 12, level: 重大, crew: 木工班, owner: 刘建军, found: "2026-06-15", deadline: "2026-06-17", fine_yuan: 2000}, {id: YH-0615, desc: 配电箱未上锁, floor: 1, level: 一般, crew: 水电班, owner: 赵鹏, found: "2026-06-16", deadline: "2026-06-19", fine_yuan: 300}, {id: YH-0619, desc: 连墙件被拆除, floor: 9, level: 重大, crew: 架子班, owner: 马强, found: "2026-06-17", deadline: "2026-06-18", fine_yuan: 3000}]}
      answer: 还有 3 条：12 层临边防护缺失、1 层配电箱未上锁、9 层连墙件被拆除。
  cases:
    presentation: ["按楼层从低到高捋一遍", "整成班前会上能直接念的话", "前面加上序号", "口气严厉点 我要发工人群", "不用再查了 原话再发我一下"]
    answered: ["哪条今天到期", "配电箱那个谁负责", "一共罚多少钱", "重大的有几条", "嗯 九层那条是哪个班组 啥时候发现的", "临边那条编号多少", "罚得最狠的是哪个", "有水电班的事儿吗"]
    small_talk: ["这帮人真不让人省心", "妥了 谢了兄弟", "我上楼转转去"]
    refresh: ["老刘说刚弄完传了照片 销项了没", "再拉一遍清单", "监理刚巡完一圈 现在还是三条？", "马上开会了 核实下这会儿有没有变化"]
    changed:
      - ["5号楼啥情况", {building: 5}]
      - ["已整改的呢", {status: 已整改}]
      - ["上周的也看看", {start: "2026-06-08", end: "2026-06-14"}]
      - ["二号楼五月份的", {building: 2, start: "2026-05-01", end: "2026-05-31"}]
      - ["改没改的都要", {status: null}]
      - ["说岔了 是8号楼", {building: 8}]
      - ["从6月1号开始查 列个表", {start: "2026-06-01"}]
      - ["所有楼栋一块儿查", {building: null}]
    partial: ["5号楼的 只要监理提的", "上周的 夜班查出来的那些", "除了3号楼其他楼的"]
    other_tool: ["连墙件是干啥用的"]
    new_question: ["这几条是谁查出来的", "马强手机号多少", "木工班今年累计被罚了多少", "赵鹏电工证啥时候到期", "行 那3号楼现在盖到几层了", "把今天进场人员按班组列一下", "有现场照片吗", "塔吊下次检测是哪天", "明天风力几级"]
    action: ["给架子班下个停工单", "YH-0615销了吧", "催一下刘建军 让他下班前整完"]
    ambiguous: ["旁边那栋呢", "那条罚了多少来着"]

- domain: sports leagues - baseball player statistics
  today: "2026-09-08"
  tools:
    - name: get_batter_stats
      description: Batting statistics of one player in the league.
      parameters: {type: object, required: [player, year], properties: {player: {type: string, description: 球員姓名}, year: {type: integer}, stage: {enum: [regular, postseason, spring]}, vs_hand: {enum: [L, R]}, level: {enum: [major, farm]}}}
      aliases: {stage: {regular: [例行賽], postseason: [季後賽], spring: [熱身賽]}, vs_hand: {L: [左投], R: [右投]}, level: {major: [一軍], farm: [二軍]}}
    - name: search_glossary
      description: Explains baseball terms and league rules.
      parameters: {type: object, required: [term], properties: {term: {type: string}}}
  rounds:
    - question: 林柏翰今年例行賽打得怎樣
      tool: get_batter_stats
      arguments: {player: 林柏翰, year: 2026, stage: regular}
      result: {team: 海鷹, G: 94, AB: 352, H: 111, HR: 17, RBI: 68, BB: 39, SO: 71, SB: 6, AVG: 0.315, OBP: 0.386, SLG: 0.526, OPS_plus: 148}
      answer: 林柏翰今年打擊率 .315、17 轟、68 分打點，OPS+ 148。
    - question: 那高子軒
      tool: get_batter_stats
      arguments: {player: 高子軒, year: 2026, stage: regular}
      result: {team: 黑熊, G: 98, AB: 381, H: 125, HR: 5, RBI: 44, BB: 31, SO: 42, SB: 27, AVG: 0.328, OBP: 0.379, SLG: 0.428, OPS_plus: 124}
      answer: 高子軒今年打擊率 .328、5 轟、44 分打點，OPS+ 124。
  cases:
    presentation: ["打擊率用幾成幾講", "改成PTT發文的風格", "兩個人剛講的數據並排給我看", "我女友不懂棒球 講簡單點", "翻日文 想分享給日本球友"]
    answered: ["高子軒盜幾次壘", "誰比較常被K", "全壘打差幾支", "高子軒哪一隊的", "猛欸 那他上壘率跟長打率咧", "林柏翰有破百安嗎", "兩個誰出賽多", "高子軒保送幾次"]
    small_talk: ["太鬼了吧", "年度第一隊穩了啦", "謝大大 繼續看球"]
    refresh: ["他剛剛又敲一支！現在打擊率多少", "今天這場打完了 成績算進去沒", "高子軒的數據update一下", "轉播字卡跟你不一樣耶 你的是不是舊的"]
    changed:
      - ["他去年呢", {year: 2025}]
      - ["對左投打得如何", {vs_hand: L}]
      - ["換陳品睿", {player: 陳品睿}]
      - ["2024季後賽的", {year: 2024, stage: postseason}]
      - ["回到林柏翰 看他對右投", {player: 林柏翰, vs_hand: R}]
      - ["不要例行賽 我想看熱身賽", {stage: spring}]
      - ["吳承恩在二軍的成績 給三圍就好", {player: 吳承恩, level: farm}]
      - ["前年的有嗎", {year: 2024}]
    partial: ["只看主場的", "去年得點圈有人的時候", "扣掉對海鷹的比賽再算一次"]
    other_tool: ["OPS+要怎麼解讀"]
    new_question: ["他盜壘失敗幾次", "高子軒今年幾次失誤", "林柏翰那17轟有幾支滿貫", "他們兩個年薪多少", "聯盟平均打擊率多少", "感恩 黑熊現在排第幾", "全壘打榜前十名做成表", "高子軒幾歲", "明天先發投手是誰"]
    action: ["把高子軒加到我的追蹤名單", "MVP票幫我投林柏翰", "買兩張週六黑熊主場內野"]
    ambiguous: ["那另一個姓林的呢", "他那一年的成績咧"]

- domain: energy grids - resident asking about outages
  today: "2026-08-27"
  tools: []
  rounds:
    - question: 永和區今天是不是停電 我家突然沒電
      tool: lookup_outage
      arguments: {district: 永和區, date: "2026-08-27"}
      result: "事故編號 F0827-114：永和區竹林路、博愛街一帶於 14:12 因饋線跳脫停電，原因為道路施工挖損電纜。影響 2,346 戶，已復電 1,500 戶。搶修人員 14:40 抵達，預計 17:30 全數復電。今日本區無其他停電。"
      answer: 是的，永和區竹林路一帶因饋線跳脫停電，兩千多戶受影響，預計 17:30 全部復電。需要在復電時傳簡訊通知您嗎？
  cases:
    presentation: ["幫我改成社區公告的寫法", "戶數給我確切的", "房客是美國人 給我英文版", "手機快沒電 十個字內講完"]
    answered: ["幾點開始停的", "是什麼原因造成的", "博愛街也在範圍內嗎", "還有幾戶沒電", "事故編號給我 還有工班幾點到的", "是喔 這樣前後總共要停多久", "今天永和還有別的地方停嗎"]
    reply: ["好 請通知我", "不用了 電來我自己會知道", "需要 0912345678", "麻煩了 簡訊要錢嗎", "嗯好喔 謝謝你"]
    refresh: ["修好了沒啊", "對面燈亮了欸 現在進度到哪", "都五點半了還是黑的 時間是不是又延了", "請再查一次目前的搶修狀況"]
    changed:
      - ["中和區有停嗎", {district: 中和區}]
      - ["明天會不會停", {date: "2026-08-28"}]
      - ["我媽住板橋區 她那邊這週六有停電嗎", {district: 板橋區, date: "2026-08-29"}]
      - ["昨天是不是也有停過", {date: "2026-08-26"}]
      - ["順便看新店區 簡短說就好", {district: 新店區}]
      - ["9/3的停電資訊", {date: "2026-09-03"}]
      - ["下禮拜一 文山區", {district: 文山區, date: "2026-08-31"}]
    partial: ["中和區 只看高壓用戶的", "明天的 半夜施工那種不用列", "查我家方圓五百公尺內明天的"]
    other_tool: ["饋線跳脫是什麼東西"]
    new_question: ["是哪家廠商挖斷的", "來了幾個人在修", "冰箱的東西壞掉可以求償嗎", "那自來水幾點會恢復", "竹林路的紅綠燈有在動嗎", "我近半年的電費列成表", "附近哪裡可以充電", "夏月電價算到幾月"]
    action: ["我要投訴那個施工單位", "家裡有人用製氧機 幫我登記維生用戶", "巷口電線在冒火花 幫我報修"]
    ambiguous: ["我另一間房子那邊呢", "那天也會停嗎"]
