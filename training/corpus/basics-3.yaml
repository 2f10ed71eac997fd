- domain: 手機門號用量
  today: "2026-08-20"
  tools: []
  rounds:
    - {"question": "我這期網路用多少了", "tool": "get_usage", "arguments": {"line": "0912-555-018", "month": "2026-08"}, "result": {"data_used_gb": 18.4, "data_remaining_gb": 5.6, "call_minutes": 92, "sms_count": 4, "plan": "暢遊599", "contract_end": "2027-02-28", "monthly_fee": 599}, "answer": "已用 18.4 GB，還剩 5.6 GB。"}
  cases:
    answered: ["還剩多少 我剛恍神", "通話幾分鐘", "簡訊傳了幾則", "我是哪個方案啊", "合約到什麼時候", "月租多少錢", "流量剩幾G", "欸 方案叫啥 剛沒注意", "how many sms did i send", "when does the contract end", "whats my plan called", "月费是多少呀", "那通話呢", "你剛說剩多少 沒聽清楚"]
    presentation: ["寫成一封給我爸的簡訊", "幫我弄得可愛一點", "太囉唆 砍半", "给我整成一段话", "用台語講一遍", "做個小卡片的樣子", "來個懶人版", "講得像客服一點", "寫成回覆客人的口氣", "不要那麼多數字 講大概", "換成MB表示", "加點emoji啦", "can u make it less boring", "gimme the 5 second version", "say it like a pirate", "英文版也來一份", "現在改成條列", "別再查了 直接總結"]
    small_talk: ["喔喔好 還夠用", "呼 好險", "蛤 用真快", "ok啦 謝", "好der", "收到惹", "哇 居然還有剩", "nice, ty", "阿好 沒事了", "太感謝啦 愛你", "行 我省著點"]
    new_question: ["我弟的剩多少", "國際通話幾分鐘", "熱點用了多少", "加購流量多少錢", "違約金多少", "5G方案月租多少", "哪個app用最多", "謝謝 那寬頻咧", "費率表整理給我", "把通話紀錄列出來", "上網速度多快", "whats the price of the unlimited plan", "夜間流量剩多少", "副卡的合約到什麼時候"]
    changed: [["七月的咧", {"month": "2026-07"}], ["順便把上個月的調出來", {"month": "2026-07"}], ["0933-555-271 這支呢", {"line": "0933-555-271"}], ["哇 那六月我用多少", {"month": "2026-06"}]]
    partial: ["七月的漫遊", "上個月 我媽那支", "六月 只算晚上"]
    refresh: ["剛看完一部劇 剩多少了", "我加購了 有進來嗎", "這數字怪怪的 是不是沒更新"]
    ambiguous: ["另一支咧", "那另外那個門號呢"]

- domain: 基金淨值
  today: "2026-05-12"
  tools:
    - {"name": "get_fund", "description": "Gets a fund on a day.", "parameters": {"type": "object", "required": ["fund"], "properties": {"fund": {"enum": ["TECH", "BOND", "ASIA"]}, "date": {"type": "string", "format": "date"}, "currency": {"enum": ["TWD", "USD"]}}}, "aliases": {"fund": {"TECH": ["科技"], "BOND": ["債券"], "ASIA": ["亞洲"]}}}
  rounds:
    - {"question": "科技基金昨天淨值", "tool": "get_fund", "arguments": {"fund": "TECH", "date": "2026-05-11"}, "result": {"price": 48.21, "change_pct": 1.3, "high": 48.6, "low": 47.5, "volume": 12040, "risk_level": "RR4", "manager": "許雅文", "dividend": 0.12}, "answer": "淨值 48.2，漲 1.3%。"}
  cases:
    answered: ["漲幾趴", "最高到多少", "風險等級是啥", "經理是誰啊", "配息多少", "成交量咧", "最低多少來著", "how much did it move", "高低差多少", "风险多高", "whats the volume"]
    presentation: ["講得像在跟菜鳥解釋", "寫成早報的一小段", "幫我縮到20字", "弄成可以發朋友圈的", "小數點一位就好", "make it one tweet", "plain words pls im new to this", "用日文再講一次", "把重點標粗", "幫我寫給客戶 口氣穩一點", "不要表格 用講的", "as a lil markdown table", "又忘了 再講一遍"]
    changed: [["債券的勒", {"fund": "BOND"}], ["亞洲那檔表現怎樣", {"fund": "ASIA"}], ["上週五收多少", {"date": "2026-05-08"}], ["我爸買的是債券 幫他看看", {"fund": "BOND"}], ["k what bout asia", {"fund": "ASIA"}], ["债券那只咋样了", {"fund": "BOND"}], ["亞洲的 一句話帶過", {"fund": "ASIA"}], ["用USD計價的", {"currency": "USD"}], ["前天的也拉出來看看", {"date": "2026-05-10"}]]
    partial: ["債券 高收益那種", "亞洲 不含日本", "asia ex china", "債券 月配的", "上週五 盤中的", "bond, hedged class"]
    new_question: ["生技的淨值多少", "手續費多少", "為何漲", "前十大持股列一下", "同類平均漲多少", "大盤漲幾趴", "能源的做成圖", "會繼續漲嗎", "前任經理是誰", "whats the 52 week high", "how much did nasdaq move", "年化配息多少", "感謝 黃金呢"]
    small_talk: ["爽啦 賺到", "喔耶", "好喔 先放著", "ok cool beans", "嗯 還行", "哎 早知道多買"]
    other_tool: ["RR4是什麼意思", "那它的定義是啥"]
    action: ["幫我申購一萬", "全部贖回"]
    refresh: ["淨值出來了沒", "收盤了 再看看"]
    ambiguous: ["另外那檔呢", "那另一支"]

- domain: employee records
  today: "2026-02-24"
  tools: []
  rounds:
    - {"question": "pull up E-1042", "tool": "get_employee", "arguments": {"employee_id": "E-1042"}, "result": {"name": "Mina Park", "department": "Finance", "manager": "Joel Adams", "hire_date": "2021-06-14", "extension": "4471", "email": "mina@example.com", "leave_remaining": 9, "late_count": 2, "office": "Tower B"}, "answer": "Mina Park, Finance, reports to Joel Adams."}
  cases:
    answered: ["whats her extension", "who's her manager again", "when did she join", "which dept", "how many days of leave does she have left", "她分機幾號", "她主管是誰", "特休還剩幾天", "哪天到職的", "email?", "where is her office", "遲到幾次", "how many times was she late", "她信箱給我 剛剛漏看", "部门是哪个来着"]
    presentation: ["make it a contact card", "turn that into an intro blurb", "幫我寫成一封介紹信", "shorter", "too much, just the essentials", "as csv pls", "翻成中文好嗎", "弄成名片的格式", "format it for the org wiki", "less formal", "one sentence is plenty", "again but in french"]
    changed: [["E-1077 next", {"employee_id": "E-1077"}], ["顺手把 E-2210 的也调一下", {"employee_id": "E-2210"}], ["sry meant E-1024", {"employee_id": "E-1024"}], ["who's E-1300's manager", {"employee_id": "E-1300"}], ["E-1188 分機多少", {"employee_id": "E-1188"}]]
    partial: ["E-1077's payslip", "E-1188 的考績"]
    new_question: ["whats joel's extension", "her salary?", "who is the finance director", "when did her manager join", "how many sick days has she taken", "她主管的信箱", "她同事的分機", "她老家在哪", "whats her personal email", "list everyone in finance", "summarise her last review", "thx. is the hr portal up", "how much leave do i have left", "王小明的分機幾號"]
    small_talk: ["perfect ty", "kk", "got it, cheers mate", "好 感恩", "cool thats her"]
    action: ["email her the form", "change her extension to 4480", "幫她請明天的假"]
    refresh: ["HR says they fixed her record", "she just took a day, whats left"]
    ambiguous: []

- domain: 花市批發行情
  today: "2026-10-02"
  tools:
    - {"name": "get_flower_prices", "description": "Wholesale prices of a flower.", "parameters": {"type": "object", "required": ["flower"], "properties": {"flower": {"enum": ["rose", "lily", "orchid"]}, "market": {"enum": ["Neihu", "Changhua"]}, "date": {"type": "string", "format": "date"}}}, "aliases": {"flower": {"rose": ["玫瑰"], "lily": ["百合"], "orchid": ["蘭花"]}, "market": {"Neihu": ["內湖"], "Changhua": ["彰化"]}}}
  rounds:
    - {"question": "內湖玫瑰今天行情", "tool": "get_flower_prices", "arguments": {"flower": "rose", "market": "Neihu", "date": "2026-10-02"}, "result": {"avg_price": 120, "max_price": 180, "min_price": 70, "volume": 3400, "top_variety": "卡羅拉", "origin": "南投"}, "answer": "均價 120 元，成交 3,400 把。"}
  cases:
    answered: ["最高價多少", "最低賣多少錢", "產地哪裡", "哪個品種最多", "量多少啊", "均价多少来着", "平均多少 再說一下", "成交量跟均價給我"]
    presentation: ["整理成給店員看的公告", "講重點啦", "寫成一行 貼白板用", "幫我翻越南話", "換算成一支多少 不用重查", "來個圖", "口語一點 像菜市場阿姨", "幫我弄成報價單的樣子", "bullet it", "make it snappy", "給我沒進位的數字"]
    changed: [["百合呢", {"flower": "lily"}], ["彰化那邊價格如何", {"market": "Changhua"}], ["昨天蘭花啥行情", {"flower": "orchid", "date": "2026-10-01"}], ["客人臨時要百合 看一下", {"flower": "lily"}], ["不是玫瑰啦 蘭花", {"flower": "orchid"}], ["市場不限", {"market": null}], ["lilies in changhua pls", {"flower": "lily", "market": "Changhua"}], ["昨天的 順便做表", {"date": "2026-10-01"}]]
    partial: ["百合 白色的", "彰化 進口的", "蘭花 A級品", "lily, long stems only", "昨天 下午場", "玫瑰以外的"]
    new_question: ["菊花多少錢", "台南的均價多少", "運費怎麼算", "向日葵的列成表", "卡羅拉賣幾把", "零售價多少", "情人節均價多少", "那桔梗咧", "chart the tulip ones", "粉色的量多少", "好 那花盆呢"]
    small_talk: ["漲真多 唉", "好啦 知影", "OK 多謝老闆", "嗯哼", "了解了解"]
    other_tool: ["卡羅拉是什麼", "它的定義是?"]
    refresh: ["拍賣剛結束 價格應該變了", "這是早上的吧 給我新的"]
    action: ["幫我進 50 把"]
    ambiguous: ["另一種呢", "那個市場咧"]

- domain: cleaning quote awaiting a go-ahead
  today: "2026-03-09"
  tools: []
  rounds:
    - {"question": "Find a cleaner in Derby.", "tool": "find_cleaners", "arguments": {"city": "Derby"}, "result": [{"company_name": "Spotless Ltd", "price": 18, "phone": "01332 555 010", "address": "3 Iron Gate", "rating": 4.5}, {"company_name": "Mop Top", "price": 18, "phone": "01332 555 010", "address": "3 Iron Gate", "rating": 4.5}], "answer": "Spotless Ltd charges 18 an hour."}
    - {"question": "Have them come on Monday.", "answer": "Spotless Ltd on Monday at 9, for three hours."}
  cases:
    reply: ["Good, that will do.", "Yes that is what I want", "Right, you understood.", "That's it.", "It's all as I said, thanks.", "Fine, and how much will it be?"]

- domain: boat tours
  today: "2026-07-01"
  tools:
    - {"name": "find_tours", "description": "Finds boat tours in a town.", "parameters": {"type": "object", "required": ["town"], "properties": {"town": {"type": "string", "description": "Town"}, "theme": {"type": "string", "description": "Theme of the tour"}, "date": {"type": "string", "format": "date"}}}}
  rounds:
    - {"question": "Boat tours in Split?", "tool": "find_tours", "arguments": {"town": "Split"}, "result": [{"tour_name": "Blue Cave Run", "theme": "Snorkeling", "location": "Riva", "address": "Obala 12", "date": "2026-07-03", "time": "09:00", "travel_time": "5", "guide": "Luka", "price": "70"}, {"tour_name": "Golden Hour", "theme": "Sunset", "location": "Riva", "address": "Obala 12", "date": "2026-07-03", "time": "09:00", "travel_time": "5", "guide": "Luka", "price": "70"}, {"tour_name": "Old Nets", "theme": "Fishing", "location": "Riva", "address": "Obala 12", "date": "2026-07-03", "time": "09:00", "travel_time": "5", "guide": "Luka", "price": "70"}], "answer": "There are 5. Blue Cave Run leaves from the Riva on July 3rd."}
    - {"question": "How much is it?", "answer": "It is 70 euros."}
  cases:
    answered: ["And where does it take place?", "Who is the guide?", "What address should I go to?", "Can I have the location one more time?", "I don't really like the sound of that. What else is there to do?", "Do any other tours match what I asked?", "Okay, but something different please.", "Possibly. What others do you know of?", "That sounds cool and all, but show me another.", "How about the other tours?", "What is the cost again, and how do I get there?", "How much is the price of that?", "Any more of them?", "I would like to see another option before I decide."]
    changed: [["That may be nice, but what else is there on July 5th?", {"date": "2026-07-05"}], ["Can I hear other options before I decide? Make sure it is in Hvar.", {"town": "Hvar"}], ["I'm in the mood for a wine theme. Anything else?", {"theme": "Wine"}], ["No, I have never heard of it. Try the 6th.", {"date": "2026-07-06"}], ["Not interested. I don't know, maybe something in Zadar?", {"town": "Zadar"}], ["sunset please", {"theme": "Sunset"}]]
