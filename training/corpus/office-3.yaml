- domain: departmental budget control
  today: "2026-07-14"
  tools:
    - name: budget_vs_actual
      description: Budget and actual spending of a department in a quarter.
      parameters: {type: object, required: [department, quarter], properties: {department: {enum: [RD, MKT, GA, SALES]}, quarter: {type: string, description: "Like 2026Q1"}, expense_type: {enum: [opex, capex]}, include_accruals: {type: boolean}}}
      aliases: {department: {RD: [研發], MKT: [行銷], GA: [總務], SALES: [業務]}, expense_type: {opex: [營業費用], capex: [資本支出]}}
    - name: search_policy
      description: Searches the finance policy documents.
      parameters: {type: object, required: [query], properties: {query: {type: string}}}
  rounds:
    - question: 研發部 Q2 opex 預算執行狀況
      tool: budget_vs_actual
      arguments: {department: RD, quarter: "2026Q2", expense_type: opex}
      result: [{科目: 軟體授權, 預算: 1200000, 實支: 1386400}, {科目: 差旅, 預算: 450000, 實支: 212300}, {科目: NRE, 預算: 3000000, 實支: 2875000}]
      answer: 整體執行率約 96%，其中軟體授權超支。
    - question: 超支的話規定要怎麼處理
      tool: search_policy
      arguments: {query: 預算超支 處理}
      result: 預算管理辦法第 12 條：單一科目超支 10% 以內由處長核准；超過 10% 須於季度結束後 20 日內提出預算流用申請，由財務長核准。
      answer: 超支 10% 以內由處長核准，超過則須提預算流用申請，送財務長核准。
  cases:
    presentation: ["這段規定請白話一點", "整理成 if / then 兩行", "請改用公文體", "寫給新進助理看的版本", "規定那段給我英譯"]
    answered: ["軟體授權超了幾 %", "所以我們這筆要簽到誰", "申請期限是幾天內", "出自第幾條", "差旅還剩多少沒用", "差旅結餘夠補軟體的洞嗎", "明白。NRE 預算與實支各為多少", "三個科目實支合計"]
    small_talk: ["清楚了，多謝說明", "又要跑簽呈了 唉", "很有幫助"]
    refresh: ["有張傳票剛沖回，實支請再撈", "會計說重分類做好了 軟體還是超支嗎", "執行率麻煩抓此刻的", "帳應該又動過了，那份預算表重出"]
    changed: [["行銷部的執行狀況呢", {department: MKT}], ["Q1 的實支如何", {quarter: "2026Q1"}], ["資本支出的部分", {expense_type: capex}], ["把應計數算進去", {include_accruals: true}], ["總務 本季", {department: GA, quarter: "2026Q3"}], ["去年同一季花多少", {quarter: "2025Q2"}], ["opex capex 不用分 一起查", {expense_type: null}], ["業務部去年 Q4，以萬元列示", {department: SALES, quarter: "2025Q4"}]]
    partial: ["人資部的預算執行呢", "研發只看五月份", "行銷部，專案補助款不計"]
    other_tool: ["預算流用是什麼意思", "NRE 這科目涵蓋哪些東西"]
    new_question: ["軟體授權是買了哪幾套", "差旅誰花最多", "NRE 已請購未付款的有多少", "財務長這週在嗎", "上次的流用申請過了沒", "謝謝，研發目前 headcount 多少", "把傳票明細也整理成兩欄", "明年預算何時開始編"]
    action: ["幫我起一張流用申請", "從差旅挪 19 萬到軟體授權", "約處長明天下午談這件事"]
    ambiguous: ["隔壁部門的呢", "那一筆也適用嗎"]

- domain: recruiting pipeline
  today: "2026-05-27"
  tools:
    - name: list_candidates
      description: Lists candidates for a job opening.
      parameters: {type: object, required: [job_id], properties: {job_id: {type: string}, stage: {enum: [screening, interview, offer, rejected]}, source: {enum: [job_board, linkedin, referral, agency]}, min_years: {type: integer, description: Minimum years of experience}}}
      aliases: {stage: {screening: [履歷篩選, 初篩], interview: [面試], offer: [錄取], rejected: [婉拒, 刷掉]}, source: {job_board: [人力銀行], referral: [內推], agency: [獵頭]}}
    - name: schedule_interview
      description: Schedules an interview.
      parameters: {type: object, required: [candidate, time], properties: {candidate: {type: string}, time: {type: string, format: date-time}}}
  rounds:
    - question: JR-311 面試階段的人選
      tool: list_candidates
      arguments: {job_id: "JR-311", stage: interview}
      result: [{name: 蔡承恩, yoe: 6, source: referral, expected_salary: 95000, score: 4.5, notice_days: 30}, {name: Irene Ho, yoe: 3, source: linkedin, expected_salary: 78000, score: 4.1, notice_days: 20}, {name: 郭柏宇, yoe: 9, source: agency, expected_salary: 120000, score: 3.6, notice_days: 30}]
      answer: 有蔡承恩、Irene Ho、郭柏宇三位，蔡承恩評分最高。
    - question: 幫蔡承恩排二面
      answer: 好的，請問要排在哪一天、幾點？
  cases:
    reply: ["週五下午兩點", "6/2 10:30", "明天早上都行", "下週一三點，排好會寄通知給他嗎", "時間還沒喬好 先擱著", "越快越好 你挑"]
    presentation: ["三位人選改用表格呈現", "剛剛的名單姓名打碼", "名單那句轉英文給 hiring manager", "人選摘要再精簡些"]
    answered: ["他期望待遇多少", "誰最資深", "Irene 從哪個管道來的", "三個裡誰能最快到職", "預算十萬的話誰超過", "先問一下 郭柏宇幾分", "平均年資幾年"]
    refresh: ["主管剛補了評分 名單重 load", "聽說有人退出了 還是這三位嗎", "我才把一個人拖進面試階段 有出現嗎"]
    changed: [["JR-298 的人選", {job_id: "JR-298"}], ["還在初篩的有誰", {stage: screening}], ["所有階段的內推", {stage: null, source: referral}], ["初篩 五年以上的", {stage: screening, min_years: 5}], ["JR-320 發 offer 了哪些人", {job_id: "JR-320", stage: offer}], ["被刷掉的 只列名字", {stage: rejected}], ["職缺看錯 是 JR-317", {job_id: "JR-317"}]]
    partial: ["初篩裡面會日文的", "校園徵才來的呢", "JR-298 不要獵頭推的"]
    other_tool: ["那個評分的標準是怎麼訂的"]
    new_question: ["蔡承恩目前薪水多少", "是誰推薦他的", "Irene 哪間學校畢業", "一面評語寫了什麼", "這個缺開多久了", "郭柏宇的經歷幫我摘成三點", "獵頭費抽幾成"]
    action: ["郭柏宇發感謝函", "Irene 的履歷轉給 Mark", "JR-311 先從人力銀行下架"]
    ambiguous: ["另外那位幾年經驗", "上次那個缺呢"]

- domain: server monitoring
  today: "2026-12-03"
  tools: []
  rounds:
    - question: prod-db-02 這一小時狀況
      tool: host_metrics
      arguments: {host: prod-db-02, window_minutes: 60, agg: avg}
      result: "host=prod-db-02 cpu=71.4% mem=58.2/64GB disk(/data)=91% iowait=18% conns=412/500 repl_lag=7s uptime=143d"
      answer: CPU 平均約 71%，/data 磁碟已用 91%，iowait 偏高。
  cases:
    presentation: ["轉 JSON", "講給不懂技術的 PM 聽", "包在 code block 裡", "別再打 API，原本那句改成 incident 通報格式"]
    answered: ["記憶體吃多少", "連線數離上限還有幾條", "多久沒重開了", "複寫延遲幾秒", "RAM 使用率有過九成嗎", "iowait 是多高", "k，硬碟剩幾趴", "conns 跟 lag 報一下"]
    small_talk: ["靠 難怪這麼慢", "thx 我 ssh 進去看", "今晚又不用睡了"]
    refresh: ["log 清掉了 disk 有降嗎", "now?", "慢查詢 kill 了 再量", "再 poll 一次", "恢復正常沒"]
    changed: [["01 那台", {host: prod-db-01}], ["看最近 15 分鐘", {window_minutes: 15}], ["不要平均 要 max", {agg: max}], ["prod-api-03 過去六小時", {host: prod-api-03, window_minutes: 360}], ["拉 24h", {window_minutes: 1440}], ["stg-db-02 咧 一樣一句話", {host: stg-db-02}], ["半小時內的峰值", {window_minutes: 30, agg: max}]]
    partial: ["01 那台 只算 postgres 這個 process", "近三小時 但跳過備份那段"]
    other_tool: ["iowait 代表什麼"]
    new_question: ["哪張 table 最肥", "網路流量多少", "idle 的連線有幾條", "/var 用了多少", "這台幾核", "OS 版本？", "好 error log 也包 code block 給我", "昨晚備份有成功嗎", "今天誰 deploy 過"]
    action: ["磁碟加 200G", "failover 到備援", "告警先 mute 兩小時"]
    ambiguous: ["隔壁那台呢", "那個值正常嗎"]

- domain: live-stream commerce operations
  today: "2026-06-19"
  tools:
    - name: live_session_stats
      description: 查询某天直播间的成交数据。
      parameters: {type: object, required: [platform, day], properties: {platform: {enum: [douyin, kuaishou, taobao]}, day: {type: string, description: YYYYMMDD}, host: {type: string, description: 主播名}, top_n: {type: integer, description: 返回的商品数}}}
      aliases: {platform: {douyin: [抖音], kuaishou: [快手], taobao: [淘宝, 淘系]}}
  rounds:
    - question: 昨天抖音场数据咋样
      tool: live_session_stats
      arguments: {platform: douyin, day: "20260618", top_n: 3}
      result: {gmv: 1286430, orders: 9120, viewers: 356000, peak_online: 8420, duration_min: 360, top_items: [{name: 防晒霜, gmv: 412000, sold: 4630}, {name: 氨基酸洁面, gmv: 268500, sold: 3890}, {name: 修护面膜, gmv: 190200, sold: 1480}]}
      answer: 昨天抖音场 GMV 约 128.6 万，9,120 单，防晒霜卖得最好。
  cases:
    presentation: ["整成战报 燃一点", "GMV 别四舍五入", "老板只看一行 压缩下", "按小红书的调调再写一遍", "万改成 w"]
    answered: ["场观多少", "最高同时在线呢", "播了几个小时", "每单均价算一下", "第二第三是啥品", "面膜出了多少件", "可以 前三占大盘几成", "平均每小时成交多少"]
    small_talk: ["牛啊", "618 总算熬过去了", "OK 下播收工"]
    refresh: ["尾款陆续进来了 再拉一把", "平台刚修正过数据 还是 128 万吗", "这是早上的数吧 我要实时的", "刷一下看涨没涨"]
    changed: [["快手那场呢", {platform: kuaishou}], ["前天的", {day: "20260617"}], ["商品给到前十", {top_n: 10}], ["单看小鹿播的", {host: 小鹿}], ["去年 618 当天啥水平", {day: "20250618"}], ["淘宝 6 月 1 号 top5", {platform: taobao, day: "20260601", top_n: 5}], ["这周一的 也写成战报", {day: "20260615"}], ["第四第五名也拉出来", {top_n: 5}]]
    partial: ["视频号的呢", "快手 只算自然流量", "把福利品剔掉再看"]
    other_tool: ["GMV 咱们用的啥口径"]
    new_question: ["退货率多少", "涨了多少粉", "投流花了几个钱", "防晒霜还剩多少库存", "峰值出现在几点", "扣掉佣金净赚多少", "好嘞 弹幕高频词也整一份", "新客下了多少单", "下一场排的谁"]
    action: ["战报发飞书大群", "防晒霜今晚挂一号链接", "给面膜建个满 200 减 30 的券"]
    ambiguous: ["另一个主播呢", "那个品卖了多少"]

- domain: CRM deal pipeline
  today: "2026-09-09"
  tools: []
  rounds:
    - question: Dana's deals in negotiation closing this month
      tool: crm_find_opportunities
      arguments: {owner: Dana, stage: negotiation, close_from: "2026-09-01", close_to: "2026-09-30"}
      result: {total: 3, records: [{account: Orion Dental, acv_usd: 84000, win_prob: 0.7, close: "2026-09-18", forecast_cat: Commit, next_step: security review}, {account: Pinecrest Hotels, acv_usd: 152000, win_prob: 0.4, close: "2026-09-29", forecast_cat: Best Case, next_step: pricing call}, {account: Juno Apps, acv_usd: 23500, win_prob: 0.9, close: "2026-09-11", forecast_cat: Commit, next_step: signature}]}
      answer: Dana has three, worth $259,500 together, with Orion Dental, Pinecrest Hotels and Juno Apps.
  cases:
    presentation: ["slack-ify that", "round to the nearest 10k", "alphabetical pls", "en español, it's for the Madrid team", "no need to look it up again, just tighten the wording"]
    answered: ["biggest one?", "weighted total?", "what's next on Orion", "any of those closing this week", "how much of it is commit", "got it. odds on Pinecrest?", "Juno size + date", "what's left if Pinecrest slips"]
    small_talk: ["nice, go Dana", "perfect ty", "morning btw"]
    refresh: ["she's been editing them during our call, pull it fresh", "has Juno moved out of negotiation yet", "is that still accurate? sync just ran", "reload"]
    changed: [["Marcus's?", {owner: Marcus}], ["next month", {close_from: "2026-10-01", close_to: "2026-10-31"}], ["what's she got in discovery", {stage: discovery}], ["any stage", {stage: null}], ["whole team, not just Dana", {owner: null}], ["push the window out to year end", {close_to: "2026-12-31"}], ["Aiko, Q4, as a table", {owner: Aiko, close_from: "2026-10-01", close_to: "2026-12-31"}], ["no wait, proposal stage", {stage: proposal}]]
    partial: ["Marcus, renewals only", "October but skip anything partner-sourced", "everyone except Dana"]
    other_tool: ["how do we define Best Case"]
    new_question: ["what discount is Pinecrest asking for", "who's the champion at Orion", "what's her quota", "when did we last talk to Juno", "what was Orion's original close date", "great, who are we up against at Pinecrest", "slack-ify the call notes as well", "multi-year contract value on Orion?", "when's the QBR"]
    action: ["mark Juno closed won", "nudge Dana about the pricing call", "move Pinecrest's close date to Oct 15"]
    ambiguous: ["what about that other rep", "how big is the commit one"]

- domain: SQL over a music database
  today: "2026-04-02"
  tools: []
  rounds:
    - question: 发过十张以上专辑的歌手
      tool: sql
      arguments: {statement: "SELECT s.name, COUNT(*) AS albums FROM singer s JOIN album a ON a.singer_id = s.id GROUP BY s.id HAVING COUNT(*) > 10"}
      result: {columns: [name, albums], rows: [[林晚舟, 14], [陈望, 21], [苏禾, 12], [高远山, 17]]}
      answer: 有四位：林晚舟 14 张、陈望 21 张、苏禾 12 张、高远山 17 张。
  cases:
    new_question: ["女歌手留下", "按年龄排", "他们是哪里人", "放宽到五张", "销量最高的是谁", "只显示所属公司", "陈望那21张都叫什么", "一张都没发过的有几个", "出道最早的", "苏禾我都没怎么听过她的歌", "一共多少首歌", "粤语专辑各有几张", "按粉丝数倒序", "得过金曲奖的", "现场专辑不能算吧", "高远山最新一张是哪年的", "乐队呢", "八零后有几位", "他们的平均身高", "每人最火的一首", "加一列星座", "只统计2015年往后发的", "谁开的演唱会多", "这里面应该有人已经退圈了", "林晚舟跟谁合唱过", "曲风分布", "自己写词的有哪些", "行，那唱片公司总共几家", "评分垫底的三张", "跟陈望同一年出道的还有谁", "专辑数换成单曲数", "正好十张的呢", "生日给我就行，别的不要", "全库歌手人均几张"]
    presentation: ["张数多的放前面", "数字去掉 光留人名"]
    answered: ["四个人合计多少张", "这几位里谁发得最少", "陈望比苏禾多几张"]
    small_talk: ["真够高产的", "好 没别的事了"]
    refresh: ["重复的专辑记录我删掉了，再统计一回"]
    ambiguous: ["他有几张来着"]
