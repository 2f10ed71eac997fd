fact: |
  The billing service is written in Kotlin and deployed from the release branch
  We use pnpm
  User maintains the Android client on their own
  Our CI runs on self-hosted ARM machines
  The health check lives at /internal/ready
  I'm a backend dev
  The mobile app now targets iOS 16 and up
  Database migrations are kept in db/changes and applied by Flyway
  Priya owns the search indexer
  User's laptop is a ThinkPad with Fedora
  The default branch is trunk
  Integration tests need a local Redis to run
  Feature flags are managed in Unleash
  i use neovim with tmux
  The repo called thanks-bot posts peer recognition to Slack
  All prices in the cart API are integer cents
  The frontend and the API share types through packages/contracts
  User has ten years of Java and is new to Rust
  Only maintainers may push tags in the SDK repo
  Our sprints last three weeks and start on Wednesdays
  The firmware targets an STM32F4 with 192 KB of RAM
  Protobuf stubs are generated at build time and aren't committed
  The Today screen is the only part of the app built in SwiftUI
  I'm red-green colourblind, so default diff colours are hard for me
  The library is licensed under Apache 2.0
  Customers run our product on air-gapped servers
  The legacy admin panel is PHP 7.4 with no test suite
  User teaches an evening Python class for retirees
  Login goes through Keycloak for both staff and partners
  The game is built in Godot
  A pull request needs two approvals before it can merge
  My GitHub handle is marlowe-k
  The try-it console on the docs site talks to the sandbox API
  Translations come from Crowdin and overwrite the locale folder nightly
  Our QA team is in Da Nang
  In this codebase a tenant means a whole school district
  The worker and the scheduler ship in the same Docker image
  Support for the 3.x line ends in May 2028
  後端是用 Go 寫的，資料庫是 PostgreSQL
  我寫前端
  使用者在一家做停車場系統的公司當技術主管
  我們的程式碼放在公司自架的 GitLab
  金流串的是綠界，發票走 ezPay
  專案現在統一用 uv 管理套件
  會員模組的負責人是佳穎
  測試資料都放在 tests/fixtures 底下
  我用 Mac 開發
  使用者看得懂 C++，但沒寫過樣板
  主分支有保護，要先過 CI 才能合併
  官網是 Nuxt 做的靜態網站
  團隊一共六個人，沒有專職測試
  訂單編號前兩碼代表門市
  推播服務跟主程式是分開的儲存庫
  我們的 App 有三成用戶還在 Android 10
  好友列表的資料存在 Neo4j
  使用者的鍵盤配置是 Dvorak
  API 文件由註解自動產生
  醫院端的系統只開放 SFTP 交換檔案
  每個 PR 都會自動建一個預覽環境
  公司內部把舊版結帳系統叫做老爺車
  我是自學轉職的，沒有資工背景
  看板工具用的是 Linear
  設計稿都在 Figma 的產品二部專案裡
  机台控制程序是 C# 写的，跑在工控机上
  我们的小程序用 Taro 开发
  用户负责支付网关的维护
  配置中心现在用的是 Nacos
  代码评审在 Gerrit 上进行
  网关层统一做鉴权，业务服务不校验令牌
  我主力语言是 Scala
  私有套件發佈在內部的 Verdaccio
  排程程式的時區設定是台北時間
  使用者接案維生，客戶多半是牙醫診所
  試用版和正式版共用同一份程式碼
  韌體更新只能透過 USB 進行
constraint: |
  Never force-push to a shared branch
  No emojis in commits
  User wants type hints on every public function
  Always run the linter before you say you're done
  You should ask before adding any dependency
  Tabs, not spaces
  Keep pull requests under 400 changed lines
  User prefers pytest fixtures over setUp methods
  Don't touch anything under vendor/
  Check the changelog whenever you bump a major version
  Commit subjects must start with the ticket number
  I want diffs rather than whole files when you suggest edits
  Tests may not call the real payment gateway
  Public API changes need a deprecation period of two releases
  Never wrap a whole function in try/except
  User dislikes comments that restate the code
  From now on write shell scripts in POSIX sh
  Squash merges only
  Every bug fix comes with a regression test
  Avoid default exports in our TypeScript
  GPL code cannot go into the client
  When I paste a stack trace, give me the likely cause first
  Leave unrelated formatting alone when fixing bugs
  User wants to write the code themselves and only get hints
  Error messages should tell the customer what to do next
  Migrations have to be reversible
  Feel free to edit tests in any task, but never delete one without asking
  Use named exports from date-fns and never import moment
  All SQL goes through parameterised queries
  Don't open PRs as ready for review, I always want drafts
  The bundle must stay below 250 KB gzipped
  Logs must not contain email addresses
  User prefers composition to inheritance
  No need to say thanks or sorry in review comments, ever
  New endpoints get an OpenAPI entry in the same commit
  Stick to the standard library in the installer
  Each interactive element has to work from the keyboard
  提交訊息一律用英文
  不要用 any
  改資料庫結構之前一定要先問我
  使用者希望程式註解用繁體中文
  每次改完都要先跑單元測試再提交
  變數名稱不准用拼音
  縮排固定兩格
  使用者偏好函數式寫法，不喜歡深層繼承
  金鑰絕對不能寫進程式碼
  以後看到 TODO 不要自己刪掉
  一個 PR 只處理一件事
  回答程式問題時先給程式碼再解釋
  自動產生的檔案禁止手動修改
  對外 API 必須向下相容
  套件版本要鎖死，不用插入號
  新元件都要附上 Storybook 範例
  我不喜歡巢狀三元運算子
  測試盡可能用真的資料庫，不要 mock ORM
  分支名稱格式固定是類型加斜線加票號
  錯誤不可以默默吞掉，至少要寫進日誌
  從現在起新頁面一律用 Composition API
  使用者要求重構和功能修改分開提交
  樣式只用 Tailwind，不另外寫 CSS 檔
  合併永遠由我自己按
  介面文字都要走多語系檔
  函式超過五十行就要拆
  寫好的遷移檔一旦上線就不准再改
  範例程式都要能直接執行，不要省略匯入
  接口返回值统一用驼峰命名
  不许跳过提交钩子
  用户要求所有金额都用 BigDecimal
  发版前必须先更新变更日志
  禁止在循环里查数据库
  代码示例默认用 Java 17
  日志一律输出成 JSON
  審查意見請直接講問題，不用客套
  前端要支援到 Safari 15
conclusion: |
  The flaky checkout test was caused by two tests sharing a temp directory
  We chose SQLite for the desktop app because it needs no installer
  The memory leak came from listeners never removed in ChartPanel
  Profiling showed JSON parsing takes 60% of request time
  The date parser is not thread-safe
  The null check in OrderMapper is needed because legacy rows have no currency
  The team rejected GraphQL since all clients need the same three views
  Bisecting traced the startup regression to the logging upgrade
  Nothing calls the v1 export endpoint, confirmed across six months of logs
  The crash on Samsung phones is a WebView bug fixed in version 118
  Builds now take four minutes instead of eleven thanks to layer caching
  Webhooks may arrive out of order, as the vendor confirmed in writing
  Duplicate emails were due to the retry firing before the first send was recorded
  We settled on cursor pagination for all list endpoints
  The tokenizer drops combining accents, which explains the missed French results
  Running the suite in parallel is safe once each worker has its own schema
  The PDF library cannot render right-to-left text
  Root cause of the logout loop was a cookie set on the wrong subdomain
  The CVE doesn't affect us because we never enable XML external entities
  The circular import is between models.user and services.audit
  Switching to orjson cut serialisation time by two thirds
  The app felt slow because fonts blocked the first paint
  Decided to keep the monolith and extract only the image resizer
  The deadlock occurs when refunds and captures lock rows in opposite order
  Our Windows failures all come from paths over 260 characters
  The today() helper uses server time, which caused the off-by-one due dates
  The SDK retries three times internally, so our wrapper was making nine attempts
  Benchmarks put the trie and the hash map within 2% of each other on our data
  The upload limit is imposed by the proxy rather than by Django
  The licence review cleared all 212 dependencies for commercial use
  Bluetooth dropouts were traced to the power-saving timer in the firmware
  The old and new tax engines agree on every invoice from last year
  UUIDv7 won over serial ids because clients create records offline
  Safari ignores the download attribute on our cross-origin links
  The cache key omitted the locale, hence the mixed-language pages
  The bug is in the compiler's optimiser and disappears at -O1
  Dark mode flicker comes from reading the theme after hydration
  登入失敗的原因是伺服器時間慢了五分鐘
  最後決定用 WebSocket，因為輪詢太耗電
  列表頁變慢是 N+1 查詢造成的
  亂碼出在對方回傳的是 Big5
  壓測結果單機上限是每秒八百個請求
  重複扣款是因為按鈕沒有防連點
  確認舊版報表模組已經沒有任何地方引用
  看起來像快取的問題，查證後其實是讀到延遲的副本
  團隊決議不導入微前端
  閃退的根因是在背景執行緒更新畫面
  換成 Vite 之後冷啟動從四十秒降到三秒
  這個套件不支援 ESM
  金額差一元是先四捨五入再加總造成的
  測試只在月底失敗，是因為日期直接加三十天
  評估後選了 Flutter，理由是兩個平台只有一位工程師
  搜尋漏字是斷詞字典沒收品牌名稱
  原廠證實回呼可能重送，最多五次
  圖片轉向錯誤源自壓縮時丟了 EXIF
  注音輸入到一半就送出，是沒處理組字事件
  連線池耗盡是例外發生時沒有歸還連線
  現在的架構撐得住三倍流量，壓測已驗證
  安裝檔太大主要是包了兩份字型
  比對後確定兩支 API 的回傳內容完全一致
  權限漏洞只影響已停用的帳號
  罕用字存不進去是欄位用了 utf8mb3
  白畫面是舊的 service worker 快取了已刪除的檔案
  條碼機會在結尾多送一個換行，所以表單被提早送出
  库存超卖的根因是扣减没有加锁
  最终选用 RocketMQ，因为需要事务消息
  内存溢出是导出时一次性加载全表导致的
  前端拿到的订单号不对，是长整型精度丢失
  排查确认超时发生在域名解析阶段
  事务没生效是因为同类内部调用绕过了代理
  先写缓存后写库的顺序就是脏数据的来源
  討論後定案，錯誤碼採五位數字
  編譯變慢的元凶是那個共用標頭檔
  推播收不到是憑證綁錯了 bundle ID
lesson: |
  Tried mocking the clock with freezegun but it hangs asyncio, so inject a clock instead
  Upgrading React and the router together made failures impossible to isolate; do one at a time
  Deleting the lockfile to fix a conflict pulled in breaking versions, regenerate from main instead
  Run codegen first or the type check fails with misleading errors
  Adding sleeps didn't fix the e2e flakes; waiting on the network response did
  Regex couldn't handle nested templates, the real parser can
  Alpine broke our numpy wheels, use the slim image
  Check for a stale .pyc when a deleted module still imports, that cost us an afternoon
  A global search and replace corrupted the snapshots; exclude them next time
  Raising the timeout only hid the deadlock
  Renaming a file by case alone doesn't register on macOS, use git mv
  We tried sharing one browser across tests and cookies leaked between them
  The simulator can't reproduce the camera bug, so test on a device
  Catching the error in the middleware failed because streaming had already begun
  Don't try to patch the minified bundle, the next build wipes it
  Shallow clones break the version script; fetch tags in CI
  Memoising every component made rendering slower, profile before adding memo
  Editing an applied migration caused checksum errors for everyone, add a new one
  Threads gave no speedup on the CPU-bound resize job, processes did
  A green run may mean zero tests were collected, so read the count
  Stubbing the HTTP client hid a header bug; a local fake server caught it
  The long-lived rewrite branch died of conflicts, small flagged changes worked
  Floats lost cents in the split-bill code, Decimal fixed it
  Clearing node_modules does nothing for that error, it's the Metro cache that needs resetting
  Offset paging skipped rows during writes, so page by id
  Auto-fixing all lint rules at once removed imports with side effects
  You should rebuild native modules after switching Node, otherwise sharp segfaults
  Retrying without jitter made every client hit the API in the same second
  Print debugging made the race vanish; the thread sanitizer found it
  Storing uploads on the container disk lost them at each deploy
  Passing ORM objects to Celery gave stale data, pass ids
  Testing on SQLite missed Postgres constraint errors, so use the same engine
  Putting the token in the query string leaked it into access logs
  CRLF endings broke the entrypoint script, and .gitattributes was the fix that stuck
  Mutating props to sort the table caused phantom re-renders, copy the array first
  Relying on dict order from the vendor API bit us when they changed serializers
  Hand-merging the Xcode project file corrupted it; regenerate with XcodeGen
  試過用正規表示式解析地址，例外太多，改查郵遞區號表才穩
  直接升兩個大版本會壞，要一版一版升
  先清 Gradle 快取再編譯，不然會一直吃到舊的資源檔
  把逾時拉長沒有用，真正有效的是分批送出
  用索引當 key 導致輸入框內容錯位，要改用 id
  在建構子裡打 API 讓測試很難寫，後來改成注入
  只看覆蓋率會被騙，上次九成覆蓋還是漏了空陣列
  rebase 共用分支害同事的提交不見，之後改用 merge
  前端擋驗證不夠，有人直接打 API 寫進了負數
  模擬器測不出藍牙問題，得用實機
  在迴圈裡逐筆 await 太慢，改成限量並行才過關
  測試依賴執行順序，一開平行就全掛，資料要各自建立
  用檔名判斷格式失敗過，應該讀檔頭
  加 important 硬蓋樣式越改越亂，要從權重下手
  曾把大型影片提交進儲存庫，刪檔也縮不回來，要用 LFS
  熱重載不會重讀環境變數，改好要整個重啟
  照官方範例設定會失敗，因為少了 region 參數
  字串比大小判斷版本號會出錯，要拆成數字比
  全域單例讓測試互相污染，改成每次新建就好了
  錯誤訊息的行號可能是錯的，開了 source map 才找得到位置
  自己寫時區換算踩到日光節約，交給 zoneinfo 才對
  一次改五十個檔案沒人審得動，拆小之後才合得進去
  快照測試整批更新把錯誤也收進去了，要逐個看差異
  用 localStorage 存大量草稿會爆，換 IndexedDB 解決
  子模組忘了初始化會報找不到標頭檔，clone 要加 recursive
  關掉型別檢查趕上線，結果花了兩週補洞
  中文路徑會讓打包工具失敗，專案要放在純英文目錄
  用 length 算字數遇到表情符號會錯，改用字素切分
  试过加大线程池，反而把数据库压垮了，应该先限流
  用 keys 命令扫缓存卡住了线上，改用 scan
  浅拷贝配置对象导致互相覆盖，必须深拷贝
  依赖冲突靠猜没用，先看依赖树最快
  在事务里发消息，回滚后消息收不回来，要提交后再发
  分布式锁没设过期时间，进程挂掉就死锁了
  热修复没合回主干，下次发版问题又出现了
  Mock 掉整個資料層讓測試全過，上線卻連欄位名都錯
  等固定秒數的爬蟲常失敗，改等元素出現才穩定
guess: |
  The leak is probably in the image cache
  Might be a race between the two workers
  I think someone changed the lint config
  Apparently the platform team is moving to Bazel
  If we dropped IE support the bundle would shrink a lot
  Smells like an encoding issue
  My money is on the ORM
  The user seems to be new to Git
  Could be that the mock isn't being reset
  Word is the vendor will deprecate v2
  Rust would presumably be faster here
  That function looks unused at a glance
  Ten to one it's a missing await
  Tom reckons the bug predates the rewrite
  I wonder whether the flag ever got turned on
  Not sure, but the limit is something like 100 requests
  Chances are the upgrade fixes it
  Someone on Reddit said that library is abandoned
  The failure has the look of a timezone thing
  Suppose we split the repo, builds would be simpler
  IIRC the retry count is five
  User is likely on Windows judging by the backslashes
  It ought to work on ARM too, haven't tried
  My hunch is that the index is never hit
  Perhaps the previous developer wanted to avoid a lock
  Off the top of my head the refactor is two days
  The parser may be choking on the BOM
  Wouldn't surprise me if the docs are out of date
  One theory is that the GC pauses trigger the disconnects
  Supposedly the new compiler halves build times
  Feels like a caching problem
  Either the proxy or the client is stripping the header, hard to say
  In principle a bloom filter could help
  They'll rewrite it in Go sooner or later, I bet
  As far as I can tell nobody uses that option
  Had we used TypeScript this wouldn't have happened
  The app store reviewer possibly tested on an iPad
  I suspect the seed data
  The test appears to depend on network access
  Rumour has it the mobile team is being merged with web
  There's an outside chance the compiler is at fault
  Going by the name, this class handles refunds
  I vaguely remember a setting for that
  Maybe the user prefers classes to hooks
  Unverified, but the fork is said to have the patch
  可能是快取沒清乾淨
  八成又是權限的問題
  聽說下一版會拿掉這個 API
  我猜是非同步順序亂掉
  感覺像記憶體洩漏
  如果改用 Rust 說不定會快很多
  這段大概是前人複製貼上的
  使用者似乎不太熟 Docker
  搞不好是套件本身的 bug
  印象中上限是五十筆
  十之八九是少了分號
  同事說那個框架快沒人維護了
  照理說升級不會影響舊功能
  我賭是時區
  看樣子是後端改了欄位
  也許加個索引就會好
  這個重構估計要三天吧
  不排除是編譯器的問題
  依我看多半是環境變數沒帶到
  據傳蘋果審核會變嚴
  假設流量翻倍，這支程式恐怕撐不住
  從檔名推測這是舊版的備份
  該不會是大小寫的關係吧
  好像只有 Firefox 會這樣
  我懷疑測試根本沒被執行到
  沒記錯的話那個參數預設是關的
  網路上有人說降版就能解
  要是當初有寫測試就不會這樣了
  這味道很像競爭條件
  對方的 SDK 或許有內建重試
  理論上可以相容，沒實際測過
  使用者應該是用 VS Code 吧
  說不準是防毒軟體擋的
  想必是合併時漏掉了
  隱約記得有人修過這個
  直覺是正規表示式寫太貪婪
  估计是依赖版本冲突
  听说架构组要换注册中心
  没准是序列化出的问题
  看着像是空指针
  大概率是前端传错了参数
  要是上协程，性能兴许能翻倍
  貌似这个接口没人调用了
  我琢磨着是线程不安全
  据说新版本修了这个问题
process: |
  Reading src/auth/session.ts
  Let me look at the failing test
  Ran pytest, 214 passed and 3 failed
  I'll add the import and rerun
  The user asked how to undo a commit
  Assistant explained the difference between let and const
  Rename this variable to total
  Opened the config file and scrolled to the database section
  Installing dependencies
  Build finished in 42s
  Sorry, I edited the wrong file
  I can also add tests if you'd like
  Next step is wiring up the handler
  Searched the repo for usages of parseDate
  Fix the typo on line 88
  3 files changed, 27 insertions(+), 9 deletions(-)
  Switched to branch fix/cart-total
  User pasted a stack trace and asked for help
  Applied the patch and moved on to the second hunk
  Two of five modules converted so far
  Push it
  The grep returned no matches
  Adding a log statement to see the payload
  Here is the updated function
  Exit code 1
  We went over several options for state management
  Reverted my last edit
  Please make the button a bit wider
  Waiting for the type checker to finish
  Created a todo list with four items
  First I'll reproduce it, then write the fix
  Assistant generated a Dockerfile and the user reviewed it
  npm WARN deprecated inflight@1.0.6
  Split that into two commits for me
  The command timed out, retrying
  Looked through the README and the contributing guide
  Handing the search off to a subagent
  Removed the debug prints
  Convert this snippet to Kotlin
  The file has been saved successfully
  User approved the plan and told the assistant to proceed
  Now tracing where the value gets set
  Resolved the conflicts and continued the rebase
  Skip the docs for this one
  Finished reviewing the diff, writing up comments
  我先看一下這個檔案
  正在安裝相依套件
  已執行測試，十二項通過
  接下來修改路由設定
  使用者詢問如何解決合併衝突
  助理說明了閉包的概念
  幫我把這個函式改成非同步
  打開 package.json 確認版本
  抱歉，剛才漏改了一處
  需要的話我可以補上註解
  編譯完成，沒有警告
  搜尋了整個專案裡的 fetchUser
  把第三十行刪掉
  已切換到新分支
  以下是修改後的程式碼
  使用者貼了一段錯誤訊息
  再跑一次看看
  目前改完三個元件，還剩兩個
  加了幾行 log 觀察輸出
  指令回傳找不到檔案
  這次對話討論了登入頁的寫法
  先重現問題再來修
  推上去吧
  讀完設定檔，接著讀進入點
  已還原上一步的變更
  這段翻成 TypeScript
  助理提供了兩種寫法供使用者挑選
  等 CI 跑完我再回報
  格式化了剛改的檔案
  把按鈕往左移一點
  修改已寫入 utils.py
  逐一檢查呼叫端中
  使用者同意後開始實作
  我來整理一下剛剛的改動
  順手補了一個缺少的匯入
  開了草稿 PR，描述還在寫
  正在拉取最新代码
  用户让助手解释这段递归
  帮我给这个类生成构造函数
  已提交，准备推送
  下一步补单元测试
  构建日志输出到第两百行
  我换个思路再试一下
  助手列出了目录结构
  把这个报错贴到工单里
chit_chat: |
  Nice, that did it
  Thanks a bunch
  lgtm
  Works on my machine, famous last words
  Naming things is hard
  You're a lifesaver
  ugh, JavaScript
  Morning, robot
  It's not a bug, it's a feature
  Code is never really finished
  Well that was embarrassing
  haha classic
  Ship it and pray
  Good catch
  Computers were a mistake
  Every project has its quirks
  ok cool
  That's much cleaner
  Past me was an idiot
  Simple is better
  Another day, another stack trace
  Happy coding!
  Wow, green across the board
  There's always more to learn
  Fair enough
  The rubber duck has earned a raise
  hmm interesting
  Some things just take time
  I owe you a coffee
  What a mess
  Software is all about tradeoffs
  No worries at all
  Spaghetti, pure spaghetti
  See you next bug
  Makes sense to me
  Good tools make a difference
  oops
  That escalated quickly
  Pleasure pairing with you
  One of those things, I suppose
  Beautiful, just beautiful
  We live and learn
  Semicolons strike again
  Right, gotcha
  Quality matters a lot
  太神啦
  謝啦，救了我一命
  能動就好
  工程師的日常
  哈哈又是自己挖的坑
  早安，開工囉
  寫程式真是一門藝術
  好喔了解
  乖乖要放綠色的啦
  這什麼鬼
  辛苦你了
  漂亮，一次過
  bug 是永遠修不完的
  原來如此
  我的肝在哭
  學無止境啊
  讚讚讚
  前人種樹，後人除蟲
  嗯嗯有道理
  你比我同事可靠多了
  魔鬼藏在細節裡
  傻眼貓咪
  終於啊
  凡事都有取捨
  沒事沒事
  這樣清爽多了
  下次再麻煩你
  人生好難
  果然薑是老的辣
  笑死，少一個括號
  技術這種東西就是這樣
  收到，感恩
  有你真好
  慢慢來比較快
  好吧也只能這樣
  哇喔
  牛啊
  代码和人有一个能跑就行
  多谢大佬
  头发又少了几根
  这波操作可以
  行吧行吧
  程序员何苦为难程序员
  绝了
  万事开头难嘛
fleeting: |
  CI is red at the moment
  I'm in the middle of a rebase
  The dev server is still starting up
  My laptop fan is screaming
  There are six PRs in my review queue
  User is frustrated with the failing build
  GitHub is slow this afternoon
  I have forty tabs open
  The working tree has uncommitted changes
  Brain is fried
  Pairing with Lena until lunch
  The runner queue is twelve jobs deep
  Battery at 9%
  I'm on the train with patchy wifi
  The debugger is paused on line 52
  Standup starts in five minutes
  Xcode is indexing again
  Our reviewer is out sick today
  User is eating at their desk
  The preview link is returning a 502
  Just spilled tea near the keyboard
  My branch is three commits behind
  The test phone is charging
  Feeling pretty productive this morning
  npm is having an outage
  The cat is sitting on my laptop
  Docker is eating 11 GB right now
  I'm typing this from my phone
  Everyone's at the hackathon upstairs
  The download has two minutes left
  Waiting on a reply from Omar
  My eyes hurt from staring at this diff
  User has stepped away for coffee
  The editor just froze
  It's past midnight here
  I've got the docs open on the other screen
  Headphones died
  Nobody's online in the team channel
  Only half an hour left before I log off
  The emulator is stuck on the boot logo
  Working from a cafe this afternoon
  The linter shows eight warnings in this buffer
  Rain is hammering the window
  I'm sharing my screen
  The merge queue is empty for once
  CI 現在還在排隊
  我正在解衝突
  筆電燙到可以煎蛋
  今天腦袋不太轉
  手上還有三個 PR 沒看
  使用者此刻有點煩躁
  測試機被同事借走了
  電量剩百分之八
  等一下要開站立會議
  我人在高鐵上，網路斷斷續續
  編輯器卡住了
  本機伺服器剛掛掉
  肚子好餓
  分支落後主線兩個提交
  隔壁在裝修，吵得沒辦法想事情
  主管站在我後面
  咖啡喝完了
  模擬器還在開機
  今晚只剩我一個人在辦公室
  眼睛好痠
  套件下載到一半
  使用者去裝水了
  GitLab 這會兒有點慢
  我開了三十幾個分頁
  後端同事下午請假
  斷點停在迴圈裡面
  剛睡醒還在恍神
  外面雷聲好大
  電腦在更新，暫時不能用
  滑鼠突然沒反應
  再十分鐘就下班
  今天手感不錯
  群組裡還沒人回我
  我在用手機看程式碼
  預覽站一時連不上
  耳機忘在家裡
  我这会儿在改样式
  流水线正堵着
  困得睁不开眼
  联调的同事吃饭去了
  内存快被浏览器吃光了
  今天工位空调特别冷
  外卖到楼下了
  测试环境有人在用
  刚被拉进一个会
question: |
  Why is this test failing?
  how do I undo the last commit
  Which Node version does the project use?
  Is this function thread-safe
  Where is the config loaded from
  Do we have a style guide?
  what does this regex match
  Should I use a map or a list here?
  Any idea why the build is so slow
  Who owns the notifications module?
  Can a migration run inside a transaction
  What's the difference between merge and rebase
  Does the API paginate?
  is there a reason we pin that version
  How come it passes locally
  Are these warnings safe to ignore?
  When was this flag introduced
  Would a queue be overkill?
  You changed the schema too?
  Best way to mock fetch in Vitest
  Has anyone tried the new bundler
  Tabs or spaces in this repo?
  Will this break older clients
  What happens if the token expires mid-upload?
  The cache is per user, right
  Did the hook run?
  how many callers does it have
  Isn't that what the middleware is for?
  Which branch do hotfixes go to
  And the Windows build?
  Do I need to restart after editing the env file
  What licence is that package under?
  why two lockfiles
  Is the timeout in seconds or milliseconds
  Could this be done without recursion?
  Where did the old helper go
  How are errors reported to the client?
  Anything else blocking the merge
  Was that intentional?
  what's our minimum Android version
  Whose commit broke main
  Does the order of decorators matter here?
  So which approach is faster
  Am I holding the lock too long?
  We always squash, don't we
  這個錯誤是什麼意思？
  為什麼本機可以跑，CI 不行
  這支函式是誰寫的
  要怎麼退回上一個版本
  專案用的是哪一版 Python？
  這樣寫會不會有效能問題
  有沒有比較簡潔的寫法
  設定檔放在哪裡
  這個套件還有人維護嗎
  測試要怎麼只跑一個？
  介面跟抽象類別差在哪
  這裡該用遞迴還是迴圈
  你剛剛改了哪些檔案
  可以不重啟就生效嗎？
  這個警告能不能忽略
  我們有規定命名方式嗎
  權杖多久過期
  那 iOS 那邊呢
  是不是少裝了什麼
  回傳值為何是空的？
  升級之後舊資料怎麼辦
  這段有測試涵蓋到嗎
  哪個分支才是最新的
  逾時的單位是秒對吧
  合併前要找誰審
  這兩個類別幹嘛分開
  請問型別要怎麼宣告
  到底哪裡打錯了
  用 Redis 會不會太小題大作？
  上傳大小的上限是多少
  這個旗標什麼時候加的
  前端拿得到這個標頭嗎
  有人遇過同樣的狀況嗎
  非得用全域變數不可嗎
  改這裡會影響哪些頁面
  文件寫的跟實作哪個才對
  这个接口是幂等的吗
  为啥编译不过
  依赖冲突怎么排查？
  这个注解有什么用
  线程池设多大合适
  咱们用的是哪个分支模型
  日志打在哪儿了
  要不要加个缓存
  这算不算破坏性变更
