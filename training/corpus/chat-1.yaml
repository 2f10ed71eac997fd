- domain: CI pipelines
  today: "2026-04-15"
  tools:
    - name: list_pipeline_runs
      description: Lists recent CI runs of a repository.
      parameters: {type: object, required: [repo], properties: {repo: {type: string, description: Repository name}, branch: {type: string}, status: {enum: [passed, failed, running, cancelled]}, limit: {type: integer}}}
      aliases: {status: {passed: [green], failed: [red, broken]}}
    - name: get_job_log
      description: Returns the log of one run.
      parameters: {type: object, required: [run_id], properties: {run_id: {type: string}}}
  rounds:
    - question: last 3 runs on checkout-api main
      tool: list_pipeline_runs
      arguments: {repo: checkout-api, branch: main, limit: 3}
      result: [{run_id: "8812", status: running, triggered_by: marta, sha: "c91fe02", duration_s: 140}, {run_id: "8811", status: failed, triggered_by: deon, sha: "77ab3d1", duration_s: 612, failed_stage: contract-tests}, {run_id: "8809", status: passed, triggered_by: renovate, sha: "0de4a9c", duration_s: 845}]
      answer: Run 8812 is still running, 8811 failed and 8809 passed.
  cases:
    presentation: ["chuck that in a code block so i can paste it", "now w/ emoji for pass/fail", "latest one at the bottom pls", "翻中文 我要貼給台北那邊"]
    answered: ["who kicked off the red one", "which stage did 8811 die in", "sha of the green one?", "ugh ok. was 8812 marta", "失敗那次是誰推的", "any of those from the renovate bot", "commit + author for the failed run"]
    small_talk: ["classic deon lol", "ty ty", "brb standup"]
    refresh: ["has it finished yet", "just pushed, whats the list look like", "poll it agian", "8812 should be done by now surely"]
    changed: [["same for billing-worker", {repo: billing-worker}], ["and on develop?", {branch: develop}], ["gimme 10", {limit: 10}], ["last 5 failed ones", {status: failed, limit: 5}], ["any branch, not just main", {branch: null}], ["sry wrong repo, meant checkout-web", {repo: checkout-web}], ["release/4.2 branch, as a table", {branch: "release/4.2"}], ["改看被取消的那些", {status: cancelled}]]
    partial: ["last 20 but skip the bot ones", "develop, only runs on arm runners", "ones that timed out on billing-worker"]
    other_tool: ["wtf are contract-tests, never heard the term"]
    new_question: ["which assertion blew up in 8811", "whats the commit msg on 77ab3d1", "how long did 8811 sit in the queue", "coverage % on the green one", "who triggered 8790", "thx. is github down btw", "paste the log in a code block", "who reviewed deons pr", "how many build mins have we got left this month"]
    action: ["rerun 8811", "kill the running one", "revert deons commit n ping him"]
    ambiguous: ["try that branch i was on about"]

- domain: Kubernetes operations
  today: "2026-06-09"
  tools: []
  rounds:
    - question: prod 的 payment namespace pod 狀況幫看一下
      tool: get_pods
      arguments: {cluster: prod, namespace: payment}
      result: {items: [{name: gateway-7d9f, phase: Running, restartCount: 0, node: tw-node-03, memoryMi: 412, imageTag: "v2.8.1"}, {name: ledger-5c2a, phase: CrashLoopBackOff, restartCount: 17, node: tw-node-07, memoryMi: 1980, imageTag: "v3.0.0"}, {name: notifier-91bb, phase: Running, restartCount: 2, node: tw-node-03, memoryMi: 128, imageTag: "v1.4.6"}]}
      answer: 三個 pod 裡 ledger-5c2a 是 CrashLoopBackOff，另外兩個 Running。
  cases:
    presentation: ["講人話 PM 也在群裡", "弄成 kubectl 那種排版", "english pls, sre lead is in this thread", "不用重撈 剛那段縮成一行", "壞掉的放最上面"]
    answered: ["ledger 重啟幾次了", "掛掉那顆在哪台節點", "誰最吃記憶體", "gateway 跑哪一版", "靠 那 notifier 有重啟過嗎", "are the two healthy ones on the same node", "三顆記憶體加起來多少", "ledger 的映像檔版號跟用量給我"]
    small_talk: ["傻眼 又是它", "感恩大大", "今天別想準時下班了QQ"]
    refresh: ["我剛 rollback 了 起來沒", "還在 crash 嗎", "再 get 一次", "is it back up"]
    changed: [["staging 的咧", {cluster: staging}], ["namespace 換 auth", {namespace: auth}], ["kube-system 也看一下", {namespace: kube-system}], ["打錯 是 payment-v2 啦", {namespace: payment-v2}], ["dev 叢集的 search namespace", {cluster: dev, namespace: search}], ["same thing in the monitoring ns", {namespace: monitoring}], ["staging 那邊 用表格給我", {cluster: staging}]]
    partial: ["staging 的 只要一小時內建立的 pod", "payment 以外的 namespace 都列", "auth 底下有掛 PVC 的"]
    other_tool: ["CrashLoopBackOff 是啥意思", "那個狀態在 k8s 的定義是什麼"]
    new_question: ["ledger 的 memory limit 設多少", "它 CPU 吃多少", "上次重啟是幾點", "tw-node-07 還剩多少記憶體", "v3.0.0 誰部署的", "把 events 整理成表格", "3Q 那 DB 連線數正常嗎", "whats the exit code", "憑證哪天到期"]
    action: ["那顆直接砍掉", "退回上一版", "gateway 幫我 scale 到 4"]
    ambiguous: ["另一座叢集勒", "正常的那顆在跑哪版"]

- domain: error tracking
  today: "2026-02-19"
  tools:
    - name: top_errors
      description: Most frequent error groups of a project.
      parameters: {type: object, required: [project, window], properties: {project: {enum: [android, ios, web, backend]}, window: {enum: ["1h", "24h", "7d", "30d"]}, release: {type: string}, unassigned_only: {type: boolean}}}
  rounds:
    - question: hi pls share top crashes for android last 24 hrs
      tool: top_errors
      arguments: {project: android, window: "24h"}
      result: [{key: "AND-341", title: NullPointerException in CartFragment, events: 4210, users_affected: 1302, first_seen: "2026-02-18", assignee: null}, {key: "AND-298", title: ANR in SplashActivity, events: 880, users_affected: 640, first_seen: "2026-01-27", assignee: Karthik}]
      answer: The top crash is AND-341 (NullPointerException in CartFragment, 4,210 events), then AND-298 (ANR in SplashActivity). Shall I raise a Jira ticket for AND-341?
  cases:
    presentation: ["kindly put the same in tabular form", "make it crisp, have to fwd to manager", "didnt get u, pls repeat once", "explain in layman terms na"]
    answered: ["how many ppl got hit by the cart one", "who is looking into the splash issue", "since when 341 is coming", "341 is assigned to anyone or not", "ANR count is how much", "total events both put together?", "one sec, which is the older issue", "購物車那個影響幾個使用者"]
    reply: ["yes pls do the needful", "no need, already raised", "ok raise it and tell me the ticket no", "sure thanks"]
    refresh: ["hotfix went out, count is still going up or what", "pls check once more", "these numbers are 1 hr old i think, take fresh"]
    changed: [["same for ios also", {project: ios}], ["only last one hour", {window: "1h"}], ["take 7 days for backend", {project: backend, window: "7d"}], ["filter on release 5.12.0", {release: "5.12.0"}], ["fetch only the ones with no owner", {unassigned_only: true}], ["not android, web. my bad", {project: web}], ["30 days data pls, pointwise", {window: "30d"}]]
    partial: ["only samsung devices", "ios for last 3 days", "7 days but excluding beta users"]
    other_tool: ["one doubt, what is meant by ANR"]
    new_question: ["share stack trace of 341", "how many of those users are paid users", "which OS version it is mostly coming on", "who is assigned on AND-310", "what is our crash free rate", "karthik is on leave today?", "put the repro steps in bullet points", "play store rating dropped or what"]
    action: ["assign 341 to Divya", "mute the splash one for a week", "halt the rollout immediately"]
    ambiguous: ["and for that other release?", "check for his project also"]

- domain: cloud cost
  today: "2026-07-14"
  tools:
    - name: cloud_spend
      description: Total cloud spend in USD for a period.
      parameters: {type: object, required: [start, end], properties: {start: {type: string, format: date}, end: {type: string, format: date}, service: {enum: [compute, storage, database, network]}, account: {enum: [prod, staging, sandbox]}, include_credits: {type: boolean}}}
      aliases: {service: {compute: [ec2], storage: [s3], database: [rds, db]}}
  rounds:
    - question: prod spend for may
      tool: cloud_spend
      arguments: {start: "2026-05-01", end: "2026-05-31", account: prod}
      result: 41877.19
      answer: About $41.9k in May.
    - question: n june
      tool: cloud_spend
      arguments: {start: "2026-06-01", end: "2026-06-30", account: prod}
      result: 53206.84
      answer: About $53.2k in June.
  cases:
    presentation: ["to the cent pls", "word it so the cfo doesnt panic", "just the number no sentence", "round to nearest thousand", "sorry scrolled past it, again?"]
    answered: ["so how much did it jump", "% increase?", "both months combined", "did june go over 50k", "whats that per day for june", "yikes. avg of the two?", "哪個月比較貴", "if june repeats for 12 months whats the total"]
    small_talk: ["oof", "bezos thanks us for our service", "k appreciate it"]
    refresh: ["billing just finalised the june invoice, that number still good?", "requery, cost explorer was lagging", "they posted an adjustment a min ago so pull it fresh", "dont use the cached val"]
    changed: [["april?", {start: "2026-04-01", end: "2026-04-30"}], ["mtd", {start: "2026-07-01", end: "2026-07-14"}], ["just rds", {service: database}], ["sandbox acct", {account: sandbox}], ["all accounts together", {account: null}], ["with credits applied", {include_credits: true}], ["staging s3 last week", {account: staging, service: storage, start: "2026-07-06", end: "2026-07-12"}], ["whole of q2", {start: "2026-04-01", end: "2026-06-30"}]]
    partial: ["compute in us-east-1 only", "april, tagged team=ml"]
    new_question: ["what drove the jump", "what was the june budget", "how much of that was wasted on idle boxes", "forecast from aws for august?", "top 10 resources as a table", "ok ta. when do our reserved instances expire", "has that invoice been paid", "who owns the gpu cluster", "whats that in euros at todays rate"]
    action: ["set an alert at 45k", "email both numbers to finance", "shut down everything in sandbox"]
    ambiguous: ["do the month we had the outage thing, or the one b4, u know"]

- domain: feature flags
  today: "2026-09-03"
  tools: []
  rounds:
    - question: bump new-basket to 25% on prod would you
      tool: set_rollout
      arguments: {flag: new-basket, env: production, percent: 25}
      result: {ok: true, change_id: "chg_5521", previous_percent: 10}
      answer: Done, new-basket went from 10% to 25% in production.
    - question: ta. and whats one-click-pay set to
      tool: get_flag
      arguments: {flag: one-click-pay, env: production}
      result: {enabled: true, rollout: {percent: 5, bucketBy: account_id, sticky: true}, owner: Gemma Pryce, lastModified: "2026-08-21", prerequisites: [saved-cards]}
      answer: one-click-pay is on for 5% of production.
  cases:
    presentation: ["bung it in a one liner for the release notes", "come again?", "as json mate", "bit less robotic pls", "say it as 1 in however many"]
    answered: ["whose flag is it", "when was it last fiddled with", "does it depend on owt", "what are we bucketing on", "what was basket on before you bumped it", "right, and the change id for the basket bump?", "這個 flag 負責人是誰"]
    small_talk: ["lovely stuff", "cheers pal", "right im off for a brew"]
    refresh: ["gemma reckons shes just changed it, has she", "still 5?", "have another butchers, dashboard says different", "reload that flag"]
    changed: [["whats it on staging", {env: staging}], ["look up dark-mode", {flag: dark-mode}], ["and saved-cards, whats that set to", {flag: saved-cards}], ["gift-wrap in dev?", {flag: gift-wrap, env: dev}], ["soz i meant one-click-pay-v2", {flag: one-click-pay-v2}], ["not prod, qa", {env: qa}], ["promo-banner next, keep it brief", {flag: promo-banner}]]
    partial: ["staging, as it stood last friday", "every env bar prod", "dark-mode but for irish users only"]
    other_tool: ["what does sticky actually mean here", "how does that bucketing malarkey work"]
    new_question: ["how many actual users is that 5%", "when was it first created", "is conversion any better with it on", "who made the last edit", "brill, any errors since the basket bump?", "list all our stale flags in a table", "is my account in the 5%", "when's the code freeze"]
    action: ["whack it up to 50", "turn it off sharpish", "put basket back to 10", "make me the owner"]
    ambiguous: []

- domain: 值班排班
  today: "2026-05-13"
  tools:
    - name: who_is_oncall
      description: 查询某团队某天的值班人员。
      parameters: {type: object, required: [team, day], properties: {team: {enum: [infra, dba, security, frontend]}, day: {type: string, format: date}, shift: {enum: [day, night]}}}
      aliases: {team: {infra: [基础架构, 运维], dba: [数据库], security: [安全], frontend: [前端]}, shift: {day: [白班], night: [夜班]}}
  rounds:
    - question: 今天运维谁值班
      tool: who_is_oncall
      arguments: {team: infra, day: "2026-05-13"}
      result: "白班 09:00-21:00 主值：赵磊（分机 6021），备岗：孙悦（分机 6044）。夜班 21:00-09:00 主值：何俊（分机 6107），备岗：赵磊。响应级别：L2。"
      answer: 白班赵磊，夜班何俊。
  cases:
    presentation: ["整成能直接发群公告的格式", "没看清 再发一遍", "名字用拼音写", "重新排下版 一人一行", "put that in english for the singapore folks"]
    answered: ["赵磊分机多少", "白班备岗是哪位", "几点交接", "晚上十一点出事找谁", "好嘞 何俊电话分机给下", "有人连着两个班都在吗", "whos the backup overnight", "一个班几个小时"]
    small_talk: ["收到 辛苦", "磊哥实惨哈哈哈", "妥了"]
    refresh: ["他们刚换了班 你再瞅瞅", "确定还是赵磊？他说已经调走了", "排班表刚更新 刷一下", "重新拉一遍吧"]
    changed: [["明天呢", {day: "2026-05-14"}], ["数据库那边是谁", {team: dba}], ["周六夜班", {day: "2026-05-16", shift: night}], ["昨晚是谁值的", {day: "2026-05-12", shift: night}], ["不是运维 我要找安全的", {team: security}], ["下周一前端白班", {team: frontend, day: "2026-05-18", shift: day}], ["5月20号的 只给名字就行", {day: "2026-05-20"}], ["dba on friday?", {team: dba, day: "2026-05-15"}]]
    partial: ["算法组今天的呢", "明天 只要在深圳办公的", "周五除了前端其他组都查下"]
    other_tool: ["L2 这个级别是啥含义"]
    new_question: ["赵磊手机号多少", "何俊这个月值了几次夜班", "孙悦现在在工位吗", "王芳分机多少", "今天的告警列个表", "谢了 值班补贴一天多少钱", "他们主管是谁", "VPN 咋又连不上了", "昨天那个故障复盘出了没"]
    action: ["帮我呼一下赵磊", "把今晚换成我", "拉个群把他俩都加进来"]
    ambiguous: ["隔壁组呢", "那天是谁来着"]
