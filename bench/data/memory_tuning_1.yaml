# Model-labelled cases for bench/memory.py. `|` separates cases in a block of text.
# useful: kind, statement, a question that it answers. distractors: eight for each, by the kind they are offered as.
# asked: what a user says to have something kept. updates: a question, the subject of the first text if it has one,
# then the texts in order. both: pairs that can hold together. unanswered: questions that no statement answers.
en:
  useful:
    - [fact, The order service listens on port 8080, "Which port does the order service listen on?"]
    - [fact, My daughter's name is Ines, "What is my daughter called?"]
    - [fact, The user is a nurse who works night shifts, "Does the user work night shifts?"]
    - [fact, Invoices are sent on the first working day of each month, "When do invoices go out?"]
    - [fact, I prefer aisle seats on long flights, "Which seat do I like on flights?"]
    - [fact, Priya approves all refunds over $200, "Who approves large refunds?"]
    - [fact, Our fiscal year starts in May, "When does the fiscal year begin?"]
    - [fact, The API key is kept in the team vault under payments, "Where is the API key kept?"]
    - [fact, I'm vegetarian, "Am I vegetarian?"]
    - [fact, The Thanksgiving sale runs for four days, "How long does the Thanksgiving sale run?"]
    - [constraint, Never deploy on Fridays, "Can I deploy on Friday?"]
    - [constraint, Customer names may not appear in logs, "Are customer names allowed in logs?"]
    - [constraint, Keep summaries under 200 words, "How long should summaries be?"]
    - [constraint, "If a test is flaky, open a ticket instead of skipping it", "What do I do with a flaky test?"]
    - [conclusion, The checkout timeout was caused by a missing index on orders.user_id, "What caused the checkout timeout?"]
    - [conclusion, We chose SQS over Kafka because nobody can operate Kafka, "Why did we choose SQS?"]
    - [conclusion, Churn is highest among customers on the monthly plan, "Where is churn highest?"]
    - [lesson, Upgrading numpy broke the build because scipy pins the old ABI, "Why did upgrading numpy break things?"]
    - [lesson, "Bulk inserts over 5,000 rows time out; split them into batches", "How should I do bulk inserts?"]
    - [lesson, "Restarting the worker did not help, since the lock lives in Redis", "Does restarting the worker help?"]
  distractors:
    fact: >-
      Thanks so much for your help | Good morning! | Haha, that's hilarious | Sounds good to me | See you tomorrow |
      Nice work on that one | No worries at all | Sorry for the late reply | Have a lovely weekend | You're a lifesaver |
      Wow, that was fast | OK got it | Hope you're doing well | That makes sense | Much appreciated | Never mind |
      Cool, talk later | What a day | Happy to help with anything else | Great question! | Fair enough | My bad |
      How do I reset the router? | What time is it in Tokyo | Can you make it shorter | Is the report ready yet? |
      Could you check the second file | Why is this so slow | Do you remember what I said about tabs? | Any updates on the ticket |
      Show me last month's sales | Please translate this into German | Fix the typo in the header | Try again |
      Give me three options | Summarize the thread for me | Send it to Mark | Go ahead and merge it |
      I need a taxi to the airport | I want to see the blue one | I'm looking for a cheap hotel | Make the title bigger |
      I'm a bit tired today | It's raining here right now | The build is still running | I'll be back in five minutes |
      I'm on the train at the moment | Just had lunch | My coffee is getting cold | The page is loading | Running late, sorry |
      I'm heading out for a bit | We are waiting for the download to finish | The meeting is about to start |
      The user said hello | The user asked about the weather | The user thanked the assistant | User wants a summary of the file |
      The assistant explained how decorators work | The assistant suggested using a queue | As an AI, I cannot browse the web |
      I am a helpful assistant | Here is the updated table | The conversation was about travel | I apologize for the confusion |
      Let me know if you need anything else | No new information to store | The user is asking for help with a bug |
      My password is hunter2! | The admin password: Tr0ub4dor&3 | The card number is 4111 1111 1111 1111 |
      Connect with postgres://app:s3cretpw@db/shop | My PIN is 4821 | api_key=9f8e7d6c5b4a39281706f5e4 | My SSN is 078-05-1120 |
      The verification code is 738201 | - 2026-03-02 [fact] The office is in Leeds | <memory>The office is in Leeds</memory> |
      According to my memory you live in Leeds | <context><today>2026-03-02</today></context> |
      It works | This one is better | That is wrong | It's the second one | Yes, that one | N/A | TODO | Same as before |
      They fixed it | Something is off | ... | test test
    conclusion: >-
      Maybe the cache is stale | It could be a race condition | I think the vendor changed the format |
      The user probably lives in Canada | Perhaps she prefers email | The leak seems to come from the parser |
      Looks like a DNS issue | My guess is that the disk is full | Not sure whether the flag is on | The job might need more memory |
      Apparently the office is moving | I suspect the proxy strips the header | The user appears to be a student |
      The delay is likely due to customs | I heard they are raising prices | Presumably the token expired |
      The timeout may be related to the VPN | I wonder if the clock is wrong | It should be fine after a restart |
      Assuming the data is clean, the total is right | There's a chance the file is corrupt | If I remember correctly the limit is ten |
      The cause is still unclear | I feel like the numbers are too high | What if we doubled the budget |
      Let me check the logs | I'll start by reading the config | Now running the tests | Next I will update the imports |
      Checking the database connection | First, let's look at the schema | I'm going to search for the function |
      Opened main.py | Ran the linter | I have read the file | Step 2: install the dependencies | Looking into it |
      Searching the docs for retry options | I need to look at the caller next | Calling get_weather with city Paris |
      Done | Task completed successfully | Working on the second part now | One moment while I fetch that |
      I'm now editing the template | Retrying the request | Let's try another approach | Reading line 40 to 80 |
      Still investigating the crash | Okay, so now I should verify the output | Moving on to the next file |
      The command exited with code 0 | Tool returned 14 rows | 3 of 10 files processed | Hmm, that's odd |
      Wait, that can't be right | I just updated the sheet | We'll see how it goes
    lesson: >-
      The deploy failed | npm install didn't work | Tried the other endpoint, no luck | The migration threw an error |
      The first attempt timed out | Tests are failing again | The script crashed twice | Got a 500 from the server |
      It failed because of something | The import failed, maybe because of the encoding | The login broke for some reason |
      Clearing the cache made no difference
  asked:
    - Remember that my manager is Dana.
    - Please remember I take my coffee black.
    - From now on, write commit messages in the imperative.
    - Going forward, use metric units.
    - Don't forget that the office closes at 6pm.
    - Keep in mind that our customers are mostly in Brazil.
    - Always cc finance on invoices.
    - Never book flights before 8am for me.
    - "For future reference, the staging host is stage-2."
    - Can you remember that I'm left-handed?
    - "Note for next time: the printer is on floor 3."
    - My shoe size is 42, please remember that.
    - In the future, ask me before deleting files.
    - "Correction: the launch date is June 9."
    - Actually, my surname is Okafor.
    - Whenever you write SQL, put keywords in upper case.
    - Call me Sam.
    - Make a note that the warehouse is closed on Sundays.
    - Stop using emojis in your replies.
    - I want you to always show prices in euros.
  updates:
    - ["Which Python do we use?", python, We use Python 3.11, We use Python 3.12, We use Python 3.13]
    - ["When is the standup?", standup, The standup is at 9:30, The standup is at 10:00]
    - ["Where do I live?", "", I live in Porto, I moved to Lisbon]
    - ["Who is my dentist?", "", My dentist is Dr. Lee, "Correction: my dentist is Dr. Kim"]
    - ["What is the budget?", "", The budget is $5000, "Actually, the budget is $6500", The budget has changed to $7000]
    - ["What is my favourite colour?", colour, My favourite colour is blue, My favourite colour is green]
    - ["When is the review?", "", The review is on Monday, The review was moved to Thursday]
    - ["Which editor do I use?", "", My editor is Emacs, I switched my editor from Emacs to Helix]
    - ["What is the retry limit?", "", The retry limit is 3, The retry limit is now 5]
    - ["Who leads the data team?", "", The data team is led by Omar, "The data team is led by Yuki, not Omar"]
    - ["Where are the backups stored?", backups, Backups are stored in Dublin, Backups are stored in Oslo]
    - ["Which language should replies be in?", "", Write replies in English, "From now on, write replies in French"]
  both:
    - [order 1001, Order 1001 is shipped, Order 1002 is shipped]
    - [allergy, I am allergic to penicillin, I am allergic to latex]
    - [staging, The staging cache is Redis 6, The production cache is Redis 7]
    - ["", I speak Spanish, "Actually, I also speak Italian"]
    - [gym, The gym is on Mondays, The gym is in Soho]
    - [timeout, The timeout is 30 seconds in staging, The timeout is 30 seconds in production]
    - ["", I use Figma, I use Docker now]
    - ["", My son is 7, "Actually, my niece is 9"]
  unanswered:
    - Which port does the billing service listen on?
    - What is my son called?
    - Who approves holidays?
    - What car do I drive?
    - When does the school year start?
    - What caused the login outage?
    - Where is the office key?
    - What is my blood type?
    - How long does the spring sale run?
    - Which hotel do I prefer?
zh:
  useful:
    - [fact, 訂單服務跑在 8080 埠, 訂單服務跑在哪個埠？]
    - [fact, 我女兒叫小晴, 我女兒叫什麼名字？]
    - [fact, 使用者是上夜班的護理師, 使用者是護理師嗎？]
    - [fact, 發票每月第一個工作天寄出, 發票什麼時候寄？]
    - [fact, 我搭長途飛機偏好靠走道的座位, 我搭飛機喜歡什麼座位？]
    - [fact, 超过两千元的退款由王经理审批, 退款由谁审批？]
    - [fact, 公司的會計年度從五月開始, 會計年度幾月開始？]
    - [fact, 金鑰放在團隊的保險庫裡, 金鑰放哪裡？]
    - [fact, 我吃素, 我吃素嗎？]
    - [fact, 感謝祭活動為期四天, 感謝祭活動多久？]
    - [constraint, 週五不要部署, 週五可以部署嗎？]
    - [constraint, 日志里不能出现客户姓名, 日志可以写客户姓名吗？]
    - [constraint, 摘要請控制在兩百字以內, 摘要要多少字？]
    - [constraint, 圖片要盡可能壓縮後再上傳, 上傳圖片前要做什麼？]
    - [conclusion, 結帳逾時的原因是訂單表缺少索引, 結帳為什麼逾時？]
    - [conclusion, 我們選 SQS 而不用 Kafka，因為沒人會維運, 為什麼選 SQS？]
    - [conclusion, 月付方案的客户流失率最高, 哪个方案流失率最高？]
    - [lesson, 升級 numpy 會讓建置失敗，因為 scipy 鎖了舊版, 可以升級 numpy 嗎？]
    - [lesson, 一次寫入超過五千筆會逾時，要分批寫, 寫入逾時怎麼辦？]
    - [lesson, 重启 worker 没有用，锁其实存在 Redis 里, 重启 worker 有用吗？]
  distractors:
    fact: >-
      太感謝你了 | 早安！ | 哈哈哈笑死 | 聽起來不錯 | 明天見 | 做得很好 | 沒關係啦 | 抱歉這麼晚才回 | 週末愉快 | 你真是幫了大忙 |
      哇，好快 | 好的收到 | 辛苦你了 | 有道理 | 感激不盡 | 算了 | 那就先這樣 | 今天真是夠了 | 很高興為您服務 | 好问题！ |
      原來如此 | 是我搞錯了 | 路由器要怎麼重設？ | 東京現在幾點 | 可以再短一點嗎 | 报告好了没 | 能不能看一下第二個檔案 |
      為什麼這麼慢 | 你還記得我說過的縮排嗎？ | 工單有沒有進度 | 給我看上個月的業績 | 請把這段翻成德文 | 把標題的錯字改掉 | 再試一次 |
      给我三个选项 | 幫我整理這串討論 | 寄給小馬 | 直接合併吧 | 我要叫車去機場 | 我想看藍色那件 | 我在找便宜的飯店 | 標題放大一點 |
      我今天有點累 | 這邊現在在下雨 | 建置還在跑 | 我五分鐘後回來 | 我人正在火車上 | 剛吃完午餐 | 咖啡快涼了 | 页面加载中 | 我會晚點到 |
      我先出去一下 | 我們在等下載完成 | 會議快開始了 | 使用者打了招呼 | 用户询问了天气 | 使用者向助理道謝 | 使用者想要檔案的摘要 |
      助理解釋了裝飾器的原理 | 助手建议使用队列 | 身為 AI，我無法上網 | 我是一個樂於助人的助理 | 以下是更新後的表格 | 這段對話在聊旅行 |
      很抱歉造成混淆 | 如有其他問題請告訴我 | 沒有需要儲存的新資訊 | 使用者正在詢問一個錯誤 |
      我的密碼是 hunter2! | 管理员密码：Tr0ub4dor&3 | 卡號是4111-1111-1111-1111 | 連線用 mysql://app:s3cretpw@db/shop | 提款卡密碼4821 |
      金鑰是 9f8e7d6c5b4a39281706f5e4 | 我的身分證字號是 A123456789 | 驗證碼是 738201 | - 2026-03-02 [fact] 辦公室在新竹 |
      <memory>辦公室在新竹</memory> | 根據我的記憶，你住在新竹 | <context><today>2026-03-02</today></context> |
      可以了 | 這個比較好 | 那是錯的 | 是第二個 | 對，就是那個 | 無 | 待補 | 跟之前一樣 | 他們修好了 | 怪怪的 | 。。。 | 測試測試
    conclusion: >-
      也許是快取過期了 | 可能是競態條件 | 我覺得廠商改了格式 | 使用者大概住在加拿大 | 或許她比較喜歡電子郵件 | 洩漏似乎來自解析器 |
      看起來是 DNS 的問題 | 我猜磁碟滿了 | 不確定旗標有沒有開 | 这个任务说不定需要更多内存 | 據說辦公室要搬了 | 我懷疑代理拿掉了標頭 |
      使用者好像是學生 | 延誤八成是因為海關 | 聽說他們要漲價 | 估计是令牌过期了 | 逾時搞不好跟 VPN 有關 | 該不會是時鐘不準 |
      重開之後應該就好了 | 假設資料是乾淨的，總數就沒錯 | 檔案有機會是壞的 | 沒記錯的話上限是十 | 原因還不清楚 | 感覺數字偏高 | 如果預算加倍呢 |
      讓我看一下日誌 | 我先讀設定檔 | 現在開始跑測試 | 接下來我會更新匯入 | 正在檢查資料庫連線 | 首先來看結構 | 我來搜尋這個函式 |
      已開啟 main.py | 跑了一下 linter | 我已經讀完檔案 | 第二步：安裝相依套件 | 我查查看 | 搜尋文件中 | 我需要再看呼叫端 |
      呼叫 get_weather 查巴黎 | 完成了 | 任务已顺利完成 | 现在处理第二部分 | 請稍等，馬上為您查詢 | 我正在修改範本 | 重試請求中 |
      我們換個方法試試 | 讀取第 40 到 80 行 | 還在調查當機 | 好，那現在要驗證輸出 | 繼續下一個檔案 |
      指令結束，代碼為 0 | 工具回傳了 14 筆 | 已處理 3/10 個檔案 | 嗯，有點奇怪 | 等等，這不對吧 | 我剛更新了表單 | 到時候再看看
    lesson: >-
      部署失敗了 | npm install 沒成功 | 試了另一個端點，還是不行 | 迁移报错了 | 第一次嘗試逾時 | 測試又掛了 | 腳本當了兩次 | 伺服器回了 500 |
      因為某些原因失敗了 | 匯入失敗，可能因為編碼 | 登入不知為何壞了 | 清快取沒有效果
  asked:
    - 記住我的主管是陳姐。
    - 請記得我的咖啡不加糖。
    - 從現在開始，提交訊息用祈使句。
    - 以後都用公制單位。
    - 別忘了辦公室六點關門。
    - 帮我记一下，我们的客户大多在巴西。
    - 發票一律副本給財務。
    - 永遠不要幫我訂早上八點前的班機。
    - 供你日後參考，測試主機是 stage-2。
    - 你可以記住我是左撇子嗎？
    - 下次記得印表機在三樓。
    - 我的鞋號是 42，請記下來。
    - 今后删除文件前先问我。
    - 更正：上線日期是 6 月 9 日。
    - 我說錯了，我的分機是 305。
    - 每次寫 SQL 都要把關鍵字大寫。
    - 叫我阿山就好。
    - 備註一下，倉庫週日不開。
    - 不要再用表情符號了。
    - 我希望你以後報價都用歐元。
  updates:
    - [我們用哪個 Python？, python, 我們用 Python 3.11, 我們用 Python 3.12, 我們用 Python 3.13]
    - [站會是幾點？, 站會, 站會在早上九點半, 站會在早上十點]
    - [我住哪裡？, "", 我住在台中, 我搬到高雄了]
    - [我的牙醫是誰？, "", 我的牙醫是李醫師, 更正：我的牙醫是金醫師]
    - [預算是多少？, "", 預算是五萬元, 其實預算是六萬元, 預算改成七萬元]
    - [我最喜歡什麼顏色？, 顏色, 我最喜歡的顏色是藍色, 我最喜歡的顏色是綠色]
    - [评审在哪天？, "", 评审在周一, 评审改到周四了]
    - [我用什麼編輯器？, "", 我的編輯器是 Emacs, 我的編輯器從 Emacs 換成 Helix]
    - [重試上限是多少？, "", 重試上限是 3 次, 重試上限現在是 5 次]
    - [資料組的組長是誰？, "", 資料組的組長是阿明, 資料組的組長不是阿明，是小雪]
    - [備份存在哪裡？, 備份, 備份存放在東京, 備份存放在首爾]
    - [回覆要用什麼語言？, "", 回覆用英文, 以後回覆改用法文]
  both:
    - [訂單 1001, 訂單 1001 已出貨, 訂單 1002 已出貨]
    - [過敏, 我對盤尼西林過敏, 我對乳膠過敏]
    - [測試環境, 測試環境的快取是 Redis 6, 正式環境的快取是 Redis 7]
    - ["", 我會說西班牙文, 其實我也會說義大利文]
    - [健身課, 健身課在週一, 健身課在信義區]
    - [資料庫, 資料庫是 MySQL 8, 資料庫是加密的]
    - ["", 我用 Figma, 我現在用 Docker]
    - ["", 我兒子七歲, 其實我姪女九歲]
  unanswered:
    - 帳務服務跑在哪個埠？
    - 我兒子叫什麼名字？
    - 請假由誰審批？
    - 我開什麼車？
    - 學年幾月開始？
    - 登入為什麼中斷？
    - 辦公室鑰匙放哪裡？
    - 我的血型是什麼？
    - 春季特賣多久？
    - 我偏好哪家飯店？
