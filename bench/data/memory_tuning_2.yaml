# Model-labelled, in the form of memory_tuning_1.yaml. Also used to tune the word lists.
en:
  useful:
    - [fact, The Rotterdam warehouse handles all EU returns, "Which warehouse handles EU returns?"]
    - [fact, My wife is lactose intolerant, "Is my wife lactose intolerant?"]
    - [fact, The user has twelve years of Java experience, "How much Java experience does the user have?"]
    - [fact, Payroll closes on the 25th, "When does payroll close?"]
    - [fact, I cycle to work and own no car, "How do I get to work?"]
    - [fact, Building B has no lift, "Does building B have a lift?"]
    - [fact, Acme's contract renews every October, "When does the Acme contract renew?"]
    - [fact, Password resets go through the IT portal, "How do password resets work?"]
    - [fact, I play the cello, "Which instrument do I play?"]
    - [fact, Release notes live in docs/changes, "Where are the release notes?"]
    - [constraint, Do not email clients after 7pm, "Can I email a client tonight?"]
    - [constraint, Pull requests need two approvals, "How many approvals does a pull request need?"]
    - [constraint, Use British spelling in all marketing copy, "Which spelling for marketing copy?"]
    - [constraint, Hotel bookings must stay below 180 euros a night, "What is the limit for hotel bookings?"]
    - [conclusion, The duplicate charges came from a webhook that was retried without an idempotency key, "Why were there duplicate charges?"]
    - [conclusion, The shorter signup form converts 12% better, "Which signup form converts better?"]
    - [conclusion, Vendor B was rejected for lacking an audit report, "Why was vendor B rejected?"]
    - [lesson, Mocking the clock fails in the scheduler tests as the C extension reads it directly, "Can I mock the clock in scheduler tests?"]
    - [lesson, Exporting to xlsx drops leading zeros; export as text instead, "How do I keep leading zeros when exporting?"]
    - [lesson, "Raising the pool size made latency worse: the database has only 4 cores", "Should we raise the pool size?"]
  distractors:
    fact: >-
      Cheers, that did the trick | Evening! | lol ok | That works for me | Catch you later | Brilliant, exactly what I needed |
      Don't worry about it | Apologies for the delay | Enjoy your holiday | You're the best | Oh nice, didn't expect that | Understood |
      Long time no see | Good point | I owe you one | Forget it | Alright, bye for now | Mondays, am I right | Glad I could help |
      What an interesting idea | Agreed | Oops, wrong window | Where did I park? | How many people signed up |
      Would you mind rewording that | Has the parcel arrived? | Are these figures final | Who wrote this function |
      Did I ever tell you about my trip? | Anything else I should know | List the open invoices | Please rewrite the intro |
      Delete the last paragraph | Do it once more | Find me a table for two | Explain this stack trace | Forward that to legal |
      Carry on with the rest | I need the slides by noon | I'd like a refund for this order | I'm trying to print a label | Turn it into a table |
      I've got a headache this morning | It is freezing outside | The upload is at 60% | Back in a sec | I'm in a meeting right now |
      Just got home | My battery is almost dead | The printer is warming up | Stuck in traffic | Off to bed now |
      We're still waiting on the results | Lunch is here | The user greeted the bot | The user inquired about opening hours |
      User expressed gratitude | The user requested a shorter version | The assistant provided three examples |
      The AI recommended a beginner course | I'm just a language model and have no opinions | You are a friendly support agent |
      Below are the search results | This chat covered several topics | Sorry, I misunderstood your request |
      Feel free to ask more questions | Nothing worth remembering here | The user is trying to rename a column |
      The wifi password is correct-horse-9 | root pwd = Zx81!spectrum | Pay with 5555555555554444 | Use redis://:p4ssw0rd@cache:6379 |
      The door passcode is 90210 | client_secret: a8Kd93LmQ0zX71pR | "Authorization: Bearer abcDEF1234567890ghiJKL" |
      Your one-time code is 550912 | - 2026-07-19 [constraint] Use tabs | <memory> - Use tabs | As I recall from memory, you use tabs |
      <task_summary>Use tabs</task_summary> | It broke | The other one is nicer | That's not it | The last one please |
      No, the first | null | TBD | Like last time | She said yes | Things are weird | ??? | asdf
    conclusion: >-
      Possibly the certificate expired | This could well be a locale thing | I believe the supplier is in Poland |
      The user is most likely a designer | She may prefer mornings | The slowdown seems tied to logging | Sounds like a permissions problem |
      My hunch is the regex | Unsure if the coupon still applies | Rates might go up next quarter | Supposedly the API is being retired |
      I reckon the battery is faulty | The customer appears unhappy with shipping | Odds are it's the firewall |
      Rumour has it that Tom is leaving | In theory the index covers it | The crash could have been caused by the driver |
      I doubt the backup ran | That ought to fix the flicker | Suppose the price were halved | It's possible that two jobs overlap |
      As far as I know the limit is 50 | The root cause has not been confirmed | I have a feeling the dates are swapped | The bug is in the parser, I guess |
      Let me grep for that symbol | I'll begin with the failing spec | Now installing packages | Then I will rerun the suite |
      Inspecting the response headers | To start, let's list the directory | I am about to apply the patch | Edited utils.ts |
      Executed the query | I've gone through the README | Step 4 of 6 | On it | Scanning the repository for usages |
      I should double-check the types | Invoking search_flights for Rome | Finished | All steps are complete |
      Currently drafting the reply | Hold on while I pull that up | I'm refactoring the handler | Attempting to reconnect |
      Let's go back to the first idea | Viewing the diff | Digging deeper into the trace | Right, time to write the tests |
      Proceeding to the cleanup | Process finished with exit code 1 | The search found 8 results | Progress 45% | Huh, interesting |
      Hang on, something changed | I just pushed a commit | We can sort that out later
    lesson: >-
      The rollout went wrong | pip upgrade did not succeed | Attempted a rebase and gave up | The job raised an exception |
      The second run hung | CI is red again | The container died | Received a 403 from the gateway | It broke due to stuff |
      The sync failed, perhaps due to the quota | The export stopped for no obvious reason | Rebooting changed nothing
  asked:
    - Remember, my accountant is Mr Novak.
    - I'd like you to remember that I live in Ghent.
    - From here on, reply in bullet points.
    - Moving forward, round all figures to one decimal.
    - Do not forget I have a nut allergy.
    - Bear in mind that the team is spread over three time zones.
    - Always include a test with every fix.
    - Never share my phone number with vendors.
    - For the record, our VAT rate is 21%.
    - Could you keep in mind that I don't drive?
    - "Save this: the locker is number 118."
    - The client hates phone calls. Remember that.
    - Next time, check the calendar before proposing a date.
    - "Small correction, the invoice prefix is INV-EU."
    - No, that's wrong, my birthday is 3 March.
    - Every time you cite a paper, add the year.
    - You can call me Jo.
    - Please note that I'm off on Wednesdays.
    - Don't ever force-push to main.
    - Just so you know for later, I read on a phone.
  updates:
    - ["Which Node do we run?", node, We run Node 18, We run Node 20, We run Node 22]
    - ["When does the shop open?", opening, The shop opens at 8am, The shop opens at 9am]
    - ["Where do I work?", "", I work at Initech, I now work at Globex]
    - ["Who is the account owner?", "", The account owner is Bea, "Update: the account owner is Carl"]
    - ["What is the rent?", "", The rent is 900 euros, The rent went up to 950 euros, "Sorry, I meant the rent is 960 euros"]
    - ["What is the default theme?", theme, The default theme is light, The default theme is dark]
    - ["When is the audit?", "", The audit is in March, The audit has been postponed to April]
    - ["What do we use for CI?", "", We use Jenkins for CI, We use Buildkite for CI instead of Jenkins]
    - ["What is my extension?", "", My extension is 214, My new extension is 377]
    - ["What is the main branch?", "", The main branch is master, The main branch was renamed to trunk]
    - ["Who is our carrier?", carrier, Our carrier is DHL, Our carrier is Royal Mail]
    - ["How long is the trial?", "", The trial lasts 14 days, "The trial lasts 30 days now"]
  both:
    - [ticket 77, Ticket 77 is assigned to Bo, Ticket 78 is assigned to Bo]
    - [hobby, I enjoy climbing, I enjoy chess]
    - [eu price, The EU price is 20 euros, The UK price is 18 pounds]
    - ["", I have a cat, "Actually, I have a parrot too"]
    - [retro, The retro is at 4pm, The retro is in Room 5]
    - [server, The server is Ubuntu 24.04, The server is monitored by Nagios]
    - ["", Do not touch the billing module, "From now on, do not touch the auth module"]
    - ["", Anna is a designer, Ben is now a designer]
  unanswered:
    - Which warehouse handles US returns?
    - Is my husband diabetic?
    - When does the canteen close?
    - Which sport do I play?
    - When does the Globex contract renew?
    - Why was the budget rejected?
    - Where are the meeting notes?
    - What is my passport number?
    - What is the limit for taxi fares?
    - Who is my landlord?
zh:
  useful:
    - [fact, 桃園倉負責所有北部的退貨, 北部的退貨由哪個倉負責？]
    - [fact, 我太太有乳糖不耐症, 我太太有乳糖不耐嗎？]
    - [fact, 用户有十二年的 Java 经验, 用户有几年 Java 经验？]
    - [fact, 薪資每月 25 號結算, 薪資幾號結算？]
    - [fact, 我騎腳踏車上班，沒有汽車, 我怎麼上班？]
    - [fact, B 棟沒有電梯, B 棟有電梯嗎？]
    - [fact, 宏遠的合約每年十月續約, 宏遠的合約何時續約？]
    - [fact, 重設密碼要走 IT 入口網站, 怎麼重設密碼？]
    - [fact, 我會拉大提琴, 我會什麼樂器？]
    - [fact, 发布说明放在 docs/changes, 发布说明在哪？]
    - [constraint, 晚上七點後不要寄信給客戶, 晚上可以寄信給客戶嗎？]
    - [constraint, 合併請求需要兩個人核准, 合併請求要幾個人核准？]
    - [constraint, 行銷文案一律使用繁體中文, 行銷文案用什麼語言？]
    - [constraint, 出差住宿每晚不得超过六百元, 出差住宿的上限是多少？]
    - [conclusion, 重複扣款是 webhook 重送時沒帶冪等鍵造成的, 為什麼會重複扣款？]
    - [conclusion, 較短的註冊表單轉換率高 12%, 哪種註冊表單轉換率高？]
    - [conclusion, 乙廠商因為缺少稽核報告而落選, 乙廠商為何落選？]
    - [lesson, 排程測試不能模擬時鐘，由於 C 擴充會直接讀系統時間, 排程測試可以模擬時鐘嗎？]
    - [lesson, 导出 xlsx 会丢掉开头的零，改用文本格式就好, 导出时开头的零不见了怎么办？]
    - [lesson, 加大連線池反而更慢：資料庫只有四核, 要不要加大連線池？]
  distractors:
    fact: >-
      謝啦，解決了 | 晚上好！ | 呵呵好喔 | 我這邊沒問題 | 回頭聊 | 太讚了，正是我要的 | 別放在心上 | 不好意思讓你久等 | 假期玩得開心 | 你最棒了 |
      喔不錯耶，沒想到 | 瞭解 | 好久不見 | 說得對 | 欠你一次 | 當我沒說 | 好啦先掰 | 又是星期一 | 很開心能幫上忙 | 这想法真有意思 | 同意 | 啊，傳錯視窗 |
      我車停哪？ | 有多少人報名 | 方便換個說法嗎 | 包裹到了嗎？ | 这些数字是不是最终版 | 這個函式誰寫的 | 我有跟你提過那趟旅行嗎？ | 還有什麼要注意的 |
      列出未付的發票 | 麻煩重寫開頭 | 刪掉最後一段 | 再來一遍 | 帮我订两个人的位子 | 解釋一下這個錯誤 | 轉給法務 | 剩下的繼續 |
      我中午前需要投影片 | 這筆訂單我想退款 | 我想印一張標籤 | 做成表格 | 我今天早上頭很痛 | 外面冷死了 | 上傳到 60% 了 | 馬上回來 | 我現在在開會 |
      刚到家 | 手機快沒電了 | 印表機正在暖機 | 塞在路上 | 要去睡了 | 我們還在等結果 | 午餐來了 |
      使用者向機器人問好 | 用户咨询了营业时间 | 使用者表達了感謝 | 使用者要求縮短一點 | 助理提供了三個範例 | AI 推薦了一門入門課 |
      我只是語言模型，沒有個人意見 | 你是一位親切的客服人員 | 下面是搜尋結果 | 本次聊天涵蓋了幾個主題 | 對不起，我誤會了您的需求 | 歡迎隨時再提問 |
      這裡沒有值得記住的內容 | 使用者試圖更改欄位名稱 | wifi 密碼是 correct-horse-9 | root 口令为 Zx81!spectrum | 刷 5555555555554444 這張 |
      連 redis://:p4ssw0rd@cache:6379 | 大門密碼 90210 | 密钥：a8Kd93LmQ0zX71pR | 權杖是 abcDEF1234567890ghiJKL | 簡訊認證碼 550912 |
      - 2026-07-19 [constraint] 用 tab 縮排 | <memory> - 用 tab 縮排 | 依照記憶中的資料，你用 tab | <task_summary>用 tab</task_summary> |
      壞了 | 另一個比較好看 | 不是這個 | 最後那個 | 不，第一個 | 空 | 待定 | 照上次那樣 | 她答應了 | 情況很詭異 | ？？？ | 啦啦啦
    conclusion: >-
      有可能是憑證過期 | 這多半是語系的問題 | 我認為供應商在波蘭 | 使用者很可能是設計師 | 她也许比较喜欢早上 | 變慢貌似跟日誌有關 | 聽起來像權限問題 |
      直覺是正規表示式 | 不曉得折價券還能不能用 | 下一季利率恐怕會漲 | 傳聞這個 API 要停用 | 我想是電池壞了 | 客戶看來不滿意運送 | 十之八九是防火牆 |
      有人說阿湯要離職 | 理論上索引有涵蓋 | 當機疑似是驅動程式造成的 | 備份未必有跑 | 這樣應該能解決閃爍 | 假如價格砍半 | 不排除兩個工作重疊 |
      印象中上限是 50 | 根本原因尚未證實 | 总觉得日期写反了 | 問題出在解析器吧 | 讓我搜一下那個符號 | 我先從失敗的測試開始 | 現在安裝套件 | 然後我會重跑整套測試 |
      正在查看回應標頭 | 一開始先列出目錄 | 我準備套用修補 | 已編輯 utils.ts | 执行了查询 | 我看過 README 了 | 步驟 4/6 | 這就去辦 | 掃描儲存庫中 |
      我得再確認一下型別 | 调用 search_flights 查罗马 | 搞定 | 所有步驟都做完了 | 目前在草擬回覆 | 等我一下，我調出來 | 我在重構處理函式 | 嘗試重新連線 |
      我們回到第一個想法 | 看一下差異 | 進一步追查堆疊 | 好，該來寫測試了 | 接著進行清理 | 程序結束，結束碼 1 | 搜尋到 8 筆結果 | 進度 45% | 咦，有意思 |
      等一下，有東西變了 | 我剛剛推了一個提交 | 這個之後再處理
    lesson: >-
      上線出包了 | pip 升级没有成功 | 試著 rebase 後來放棄 | 工作丟出例外 | 第二次執行卡住 | CI 又紅了 | 容器死掉了 | 閘道回傳 403 |
      由於一些因素壞了 | 同步失敗，或許是配額的關係 | 匯出莫名其妙停了 | 重開機也沒差
  asked:
    - 記著，我的會計師是林先生。
    - 我要你記住我住在宜蘭。
    - 從今以後請用條列式回答。
    - 往後數字都取到小數第一位。
    - 不要忘記我對堅果過敏。
    - 请牢记团队分布在三个时区。
    - 每個修正都務必附上測試。
    - 絕對不要把我的電話給廠商。
    - 先記錄一下，我們的稅率是 5%。
    - 能不能記一下我不會開車？
    - 存起來：置物櫃是 118 號。
    - 這位客戶討厭電話。記住這點。
    - 下次提日期之前先看行事曆。
    - 订正一下，发票前缀是 INV-EU。
    - 不對，我的生日是 3 月 3 日。
    - 只要引用論文就要加上年份。
    - 以後叫我小喬。
    - 請注意我每週三休假。
    - 千萬別對 main 強制推送。
    - 跟你說一聲，我平常都用手機看。
  updates:
    - [我們跑哪個 Node？, node, 我們跑 Node 18, 我們跑 Node 20, 我們跑 Node 22]
    - [店幾點開門？, 開門時間, 店早上八點開門, 店早上九點開門]
    - [我在哪裡上班？, "", 我在宏碁上班, 我現在在華碩上班]
    - [客戶窗口是誰？, "", 客戶窗口是小貝, 更新一下，客戶窗口是阿凱]
    - [房租多少？, "", 房租是 18000 元, 房租漲到 19000 元, 抱歉打錯，房租是 19500 元]
    - [預設主題是什麼？, 主題, 預設主題是淺色, 預設主題是深色]
    - [稽核在幾月？, "", 稽核在三月, 稽核延到四月]
    - [CI 用什么？, "", CI 用 Jenkins, CI 改用 Buildkite，不用 Jenkins 了]
    - [我的分機幾號？, "", 我的分機是 214, 我的新分機是 377]
    - [主分支叫什麼？, "", 主分支叫 master, 主分支改名為 trunk]
    - [物流商是哪家？, 物流商, 物流商是黑貓, 物流商是新竹貨運]
    - [試用期多久？, "", 試用期 14 天, 試用期現在 30 天]
  both:
    - [工單 77, 工單 77 指派給阿寶, 工單 78 指派給阿寶]
    - [興趣, 我喜歡攀岩, 我喜歡下棋]
    - [台灣售價, 台灣售價是 600 元, 香港售價是 150 港幣]
    - ["", 我養了一隻貓, 其實我還養了一隻鸚鵡]
    - [回顧會, 回顧會在下午四點, 回顧會在五號會議室]
    - [伺服器, 伺服器是 Ubuntu 24.04, 伺服器由 Nagios 監控]
    - ["", 不要動帳務模組, 從現在起不要動登入模組]
    - ["", 安安是設計師, 小班現在是設計師]
  unanswered:
    - 南部的退貨由哪個倉負責？
    - 我先生有糖尿病嗎？
    - 餐廳幾點打烊？
    - 我做什麼運動？
    - 大成的合約何時續約？
    - 預算為何被退回？
    - 會議記錄在哪？
    - 我的護照號碼是多少？
    - 計程車費的上限是多少？
    - 我的房東是誰？
