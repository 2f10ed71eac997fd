fact: |
  Our warehouse is BigQuery, in the EU region
  I'm an actuary
  An active customer is one with a paid order in the past 90 days
  User does all their analysis in R
  The fiscal year starts in February
  In the sensor files -999 means no reading
  The orders table has one row per line item
  dbt models run nightly at 02:00 UTC
  Event data before 2021 was never migrated
  The check_date column is when the cheque cleared
  User is the only analyst at a chain of garden centres
  Survey weights are in the variable wt_final
  Store 900 is the online shop
  Finance reads dashboards in Power BI
  We have no GPUs
  Revenue in the mart is now net of refunds
  The trial has three arms and 420 participants
  Marta maintains the product hierarchy
  Clickstream is retained for thirteen months
  The feel score in our mattress reviews goes from one to seven
  User holds a master's in epidemiology
  Sales weeks end on Saturday
  The churn model is retrained quarterly
  A student may have several rows in the enrolment extract, one per campus
  I only have read access to the analytics schema
  Meter readings arrive at fifteen-minute intervals
  Test accounts all have ids below 1000
  The lab exports plate results as semicolon-separated files
  Our peak season is May through July
  The board's main metric is net revenue retention
  Postcodes in the donor file are truncated to the district
  Experiments are randomised by household
  User's thesis is on bus punctuality in Leeds
  The yield data covers eleven farms
  我是資料分析師
  公司的資料倉儲是 Snowflake
  回購率的定義是九十天內再次下單
  使用者平常用 SPSS 跑統計
  門市資料的日期欄是民國年
  銷售表的金額都是未稅
  問卷第十二題是反向題
  現在報表都改用 Tableau 了
  會員資料從二〇一八年才開始有
  良率資料由 MES 每小時匯出一次
  使用者看得懂 SQL，不會寫 Python
  狀態碼九代表已退貨
  我們的北區包含宜蘭和花蓮
  好感度調查每半年做一次
  健保資料只能在加值中心內分析
  商品主檔由採購部的雅婷維護
  我念統計的
  用電資料的單位是千瓦時
  每家分店的營業日從凌晨四點起算
  研究對象是六十五歲以上的獨居長者
  觀看次數要播滿三十秒才計入
  原始檔都存在 NAS 的 raw 資料夾
  使用者負責全公司的需求預測
  客戶編號在兩套系統裡不相通
  我們的數據組隸屬財務處
  水質測站一共有十八個
  性別欄的零是未填
  数仓分为贴源层、明细层和汇总层
  日活按设备号去重
  用户在物流公司做经营分析
  埋点数据隔天才入库
  我们的成交额包含未支付订单
  离线任务都跑在 Spark 上
  The call centre data has no records for Sundays
  User reviews papers for an ecology journal
  Margins in the cube exclude freight
  I use Stata
  Our panel has 2,400 households
  氣象資料取自臺中測站
  使用者的論文用的是追蹤調查資料
  我們的學年從八月算起
  评分字段满分是十分
  外送平台的訂單另外存一張表
constraint: |
  Never overwrite raw data
  No pie charts
  Always report confidence intervals with estimates
  User wants SQL written with CTEs rather than nested subqueries
  Bar charts should start at zero
  Check row counts before and after every join
  Cells with fewer than ten people must be suppressed
  I prefer polars to pandas
  Patient-level data may never leave the secure enclave
  Set a seed in anything that samples
  Round percentages to one decimal in all reports
  Do a dry run on any query that scans more than a terabyte
  User likes the takeaway as the chart title
  Exclude staff orders from every sales metric
  Don't impute missing values without telling me
  ISO dates only
  From now on compare against the same week last year
  Notebooks have to execute top to bottom on a fresh kernel
  Use the median for salary figures, always
  Plots for the journal must be legible in greyscale
  Never describe a correlation as a cause in my write-ups
  Include the query beneath any number you give me
  The holdout set is off limits for tuning
  User wants large outputs saved as Parquet
  Label axes with units every time
  Always try a simple baseline before a complex model
  Currency conversions use the month-end rate
  No SELECT * in scheduled queries
  Outliers get flagged and never silently dropped
  Keep dashboards to one screen
  Experiments must last at least two full weeks
  Column names go in snake_case
  Explain statistics to me without formulas
  原始資料一律不准改
  圖表不要用立體效果
  金額都以新台幣千元表示
  每次分析前先看缺失值比例
  使用者要求所有圖都標註資料來源
  個資欄位必須去識別化才能匯出
  我討厭雙軸圖
  報告永遠先講結論再放數字
  百分比旁邊一定要附樣本數
  查詢只能打唯讀副本
  以後同期比較都用農曆對齊
  SQL 關鍵字全部大寫
  使用者偏好用 ggplot2 畫圖
  上漲用紅色，下跌用綠色
  預測值要連同可能的區間一起給
  離群值刪除前要經過我同意
  表格數字靠右並加千分位
  指標定義有改就要記在資料字典
  統計結果照 APA 格式寫
  不要用平均數呈現等候時間
  給業務的檔案只給 Excel
  抽樣程式都要固定亂數種子
  算好的數字不准手動調整
  每張圖最多五種顏色
  學生成績不得上傳到外部服務
  從現在開始週報都以週一為起始日
  查大表必须带分区条件
  用户要求同比环比都要列出
  手机号导出前一律脱敏
  看板口径以财务为准
  临时表用完必须删掉
  实验没到期不许提前下结论
  模型評估一律附上混淆矩陣
  Forecasts should always state their horizon
  Never truncate category labels
  User wants metric units in every table
  Rank branches by rate rather than by count
  Keep client datasets in separate projects
  地圖一律用鄉鎮層級
  分析前都要先寫下假設
  使用者不接受沒有對照組的成效報告
  图表标题必须写明时间范围
  小數一律取到第二位
conclusion: |
  The March revenue dip was a duplicate refund import
  Variant B lifted sign-ups by 3.1% and the interval excludes zero
  Weather adds nothing to the footfall forecast once holidays are included
  The two dashboards disagree because one counts in UTC
  Eighty percent of returns come from four shoe models
  We picked gradient boosting as it beat the neural net on every fold
  The May spike was bot traffic from a single network
  Customers who try the planner in week one retain twice as well
  Missing income values are concentrated in the phone interviews
  The discount test showed no effect on margin
  Sensor 14 reads two degrees high throughout the dataset
  Late deliveries are the strongest predictor of churn in our data
  The apparent wage gap between sites disappears after controlling for grade
  The check against bank statements confirmed the ledger extract is complete
  Email is not a unique key in the CRM
  The model's 99% accuracy was leakage from the discharge date
  Four clusters describe the customer base best
  Night shift has the same defect rate as day shift over two years
  Partitioning by date cut the query cost by 94%
  The drop in sessions is fully explained by the consent banner
  Mobile users abandon mostly at the address step
  The survey over-represents homeowners by 18 points
  A run of 6,000 users per arm is enough to detect a two-point change
  Radio ads had no measurable effect in the matched-market study
  The vendor's file omits cancelled bookings
  No-shows fell by a third after text reminders were introduced
  Daily demand has a weekly cycle and no monthly one
  The nulls in region come from a renamed source field
  We decided to use last-touch attribution because view data is incomplete
  The totals now reconcile, and the gap was gift cards counted twice
  Inter-rater agreement on the ticket labels was 0.81
  Price elasticity for the house blend came out at minus 0.6
  Half the library's loans come from 9% of members
  營收對不起來是因為一邊含稅一邊未稅
  分析結果顯示免運門檻比折扣更能拉高客單價
  二月業績下滑純粹是春節天數造成的
  新版首頁的轉換率沒有顯著差異
  流失客戶有七成集中在首購後一個月
  重複資料來自收銀機斷線後重傳
  看似成長的會員數，扣掉重複註冊其實持平
  最後採用隨機森林，因為誤差最低又好解釋
  良率與烤箱溫度高度相關，與濕度無關
  量表的信度是零點八七
  雨天外送單量平均多兩成三
  異常值全是單位誤填成公克
  廣告帶來的新客，終身價值只有自然流量的一半
  急診等候時間的瓶頸在檢驗報告
  先看評價再下單的人退貨率低了四成
  兩份名單比對後重疊的有一千兩百人
  縣市欄對不上是台與臺混用
  模型在離島門市不準，原因是樣本太少
  前二十項商品貢獻了六成五毛利
  確認漲價後來客數沒有減少
  問卷第七題鑑別度太低，決定刪除
  查詢慢的原因是日期欄被轉型而用不到索引
  晚上九點發的推播開啟率最好，三次實驗結果一致
  補習時數對成績的影響在控制家庭收入後消失
  點擊暴增證實是追蹤碼裝了兩次
  退貨主因是尺寸表標錯
  留存下降是渠道结构变化导致的
  数据倾斜的根源是空的用户编号
  实验结论是弹窗对付费没有提升
  华南仓缺货率高是补货周期太长造成的
  两张报表的差异来自退款口径不同
  评估后决定用 ClickHouse 做实时查询
  客服量的高峰固定落在帳單寄出後第二天
  Loyalty members spend no more than matched non-members
  The gap in June is a logger battery failure
  Delivery distance explains most of the rating differences
  The older scale under-weighs by 40 grams
  Referral customers have the lowest default rate
  停車場使用率與票價無關
  兩次調查的落差來自題目順序
  試吃活動的效果只維持一週，數據已證實
  复购主要由老客贡献
  缺考的學生被算成零分，所以平均偏低
lesson: |
  Opening the CSV in Excel stripped leading zeros, so import ids as text
  A random split leaked the future into training; split by date
  Tried fuzzy matching on names alone and got false merges, add birth date
  Averaging the store averages gave the wrong total, weight by transactions
  Check key uniqueness first, a many-to-many join tripled revenue last time
  pandas read Namibia's code NA as missing; turn off default NA parsing
  Stopping the test early gave us a winner that didn't replicate
  Loading the full file ran out of memory, DuckDB handled it
  Oversampling before cross-validation inflated the scores, do it inside each fold
  NOT IN returned nothing because of a null, use NOT EXISTS
  Yesterday's numbers may be incomplete until noon, which caused a false alarm once, so wait
  Filling gaps with zero dragged the forecast down; mark closures as missing
  OCR mangled the tables, asking the supplier for the spreadsheet was quicker
  MAPE blew up on slow sellers, so use weighted error
  BETWEEN on timestamps dropped the last day, use a half-open range
  Running cells out of order gave a result nobody could reproduce
  The map just showed population until we switched to rates
  Free-text country fields took days to clean; use a dropdown next survey
  Don't try to scrape the dashboard, it samples, whereas the export is complete
  Pickled models broke on upgrade, ONNX files survived
  Filtering in WHERE turned the left join into an inner one, put it in ON
  Taking the first thousand rows as a sample was biased because the file is sorted by region
  K-means on unscaled columns only clustered by income; standardise first
  Nobody read the forty-chart deck, three charts got a decision
  Appending on rerun doubled the day's rows, overwrite the partition instead
  You should look at the histogram, since the mean hid two separate groups last time
  Geocoding row by row hit the quota; deduplicate addresses beforehand
  Joining on product name failed after marketing renamed things, use the SKU
  Accuracy was useless for fraud at 0.2% prevalence, precision and recall weren't
  Summing daily uniques overstated monthly users, count distinct over the month
  Hard-coded column positions broke when the vendor added a field
  Surveying only current customers told us nothing about why people leave
  Local time logs had a doubled hour in autumn, convert before aggregating
  用 Excel 直接開檔會把電話開頭的零吃掉，要用匯入
  試過用姓名合併，同名太多，得加上生日
  先去重再加總，上次沒做多算了三成
  只看平均被極端值騙過，之後都搭配中位數
  合併儲存格讓樞紐分析全錯，要先取消再填滿
  VLOOKUP 忘了設完全比對，抓到錯的單價
  把疫情期間放進訓練資料，預測整個偏低，應該排除
  CSV 沒加 BOM，同事打開全是亂碼
  問卷太長導致後半段亂填，縮到十五題才改善
  逐列跑迴圈要兩小時，向量化後十秒
  實驗期間撞到週年慶，結果不能用，排程要避開檔期
  圖上中文變方框，指定思源黑體就好了
  直接刪掉缺值讓樣本偏向年輕人，改用多重插補
  用今天的會員等級回推歷史會失真，要用當時的快照
  欄位前後有全形空白所以比對失敗，要先正規化
  自動斷詞把藥名切碎，加自訂詞典才有用
  變數塞太多造成過度配適，留八個反而準
  手動複製貼上月報錯過兩次，改成 Power Query 後沒再錯
  同時測二十個指標總會有一個顯著，要事先指定主指標
  沒先問清楚口徑就開工，整份分析重做
  訂單編號被轉成科學記號就救不回來，讀檔時要指定字串
  文字雲看不出重點，人工分類前兩百則比較有用
  民國年直接當數字排序會錯，要轉西元
  用月資料抓不到缺貨，得看到日
  來源表可能事後補登，只抓增量漏過資料，要回補七天
  截圖給數字沒辦法追查，附上查詢連結才省事
  小文件太多拖慢了任务，合并后才正常
  试过全量同步，每晚跑不完，改成增量才行
  按用户尾号分流不均匀，要用哈希
  关联字段类型不一致会悄悄丢数据，先统一类型
  只看总体转化率得出了相反结论，必须分渠道看
  回刷历史没通知下游，报表全乱了，以后先发公告
  沒留清理腳本，半年後重現不了結果
  Smoothing hid the outage days, so plot raw points as well
  Tried translating reviews before scoring and lost the sarcasm
  Rounding each row made the shares add to 103, round last
  Colour alone failed in print; label the lines
  Live links to the source made the report change after sign-off, freeze a copy
  用顏色標記資料沒辦法篩選統計，要另開一欄
  年齡先分組再存，後來想重切就沒辦法了
  郵遞區號當數值丟進模型是錯的，要當類別
  抽样没分层，小城市一个都没抽到
  公式範圍寫死，新增的列都沒算到，改用表格
guess: |
  The dip is probably seasonal
  Those outliers look like typos
  I'd guess about a fifth of the rows are duplicates
  Maybe the tracking broke over the weekend
  Marketing claims the campaign doubled traffic, who knows
  With more data the effect would likely vanish
  Eyeballing it, the trend is flat
  The column might be in pounds
  Could just be noise
  I have a feeling the sample skews young
  Price is the driver, or so people say
  If churn keeps this up we'd miss the target
  The user appears to work in insurance
  Presumably blanks mean no
  A log transform may help
  Something tells me the join is wrong
  Ballpark, two million rows
  Heard the data team is dropping Looker
  It's conceivable that both metrics are right
  The competitor's sale would be my first suspect
  Seems the model is overfitting
  Imagine we had hourly data, the pattern would jump out
  Dev thinks the export is capped, but he hasn't looked
  Older customers tend to call more, at a guess
  My gut says the uplift won't last
  The gap is arguably down to weather
  I doubt the survey was random
  Possibly a rounding thing
  Those zeros are closures, I assume
  Next quarter could go either way
  Reportedly the census figures get revised
  Wondering if the labels were swapped
  Sounds like Simpson's paradox
  Odds are someone edited the sheet by hand
  The field was added around 2019, if memory serves
  Bots, most likely
  It wouldn't shock me if returns are undercounted
  A bigger model would do better, in theory
  Kind of looks bimodal
  這波下滑可能跟天氣有關
  目測有一成是重複的
  我猜那欄是毛利
  大概只是隨機波動
  聽業務說客人都跑去別家了
  樣本再多一點說不定就顯著了
  感覺年輕人比較不愛填問卷
  搞不好是單位寫錯
  使用者好像是做行銷的
  下一季應該會回升吧
  這條線看起來有點像季節性
  八成有人手動改過
  據說舊系統的資料不太準
  假如拿掉那家店，結果也許會反過來
  我懷疑標籤貼反了
  粗估三十萬筆上下，沒算過
  空白多半代表沒買
  會員變少恐怕是改版害的
  換個模型或許會準一點
  依稀記得去年也有這個高峰
  說不定兩個數字都沒錯
  憑直覺是價格的關係
  這麼漂亮的數字，怕是哪裡算錯
  有人說那份調查有灌水
  照這個走勢，年底搞不好破億
  想來是連假的影響
  不確定，但似乎少了一個月
  那幾筆疑似是測試帳號
  兩者之間或多或少有點關係吧
  我在想會不會是抽樣偏了
  估计是埋点漏报了
  听说数仓明年要重建
  多半是刷单的
  这个涨幅像是口径变了
  要是按城市拆，兴许能看出点什么
  没准是上游延迟
  我觉着样本不太够
  转化率撑死也就百分之三吧
  傳言總部要換掉這個指標
  The blip is a holiday, I'd imagine
  Respondents may have misread the scale
  Looks roughly linear to me
  A colleague swears the old model was better
  There's a cohort effect in there somewhere, I bet
  Perhaps two stores share a code
  Half of these are likely resellers
  那個高點大概是團購
  受訪者可能沒看懂題目
  看上去像常態分配
  同事覺得是匯率害的，沒查過
  兴许是节假日的影响
  這兩欄搞不好是同一個東西
process: |
  Loaded the CSV into a dataframe
  Plot sales by month
  Dropping the empty columns next
  Query returned 18,204 rows
  The user asked for a breakdown by region
  Assistant described how a t-test works
  Let me peek at the first few rows
  Make the bars blue on this one
  Fitting the model, fold 3 of 5
  Saved the figure to output/trend.png
  I'll group by customer and then sum
  Apologies, I used the wrong column
  Happy to turn this into a slide
  Joined orders to customers
  Sort it descending
  User uploaded a workbook with three sheets
  Computing summary statistics
  Epoch 7, loss 0.412
  Converted the date strings and moved on to the amounts
  Export that table for me
  Here's the pivot you asked for
  Rerunning with the filter applied
  We discussed ways to handle missing values
  Restarted the kernel
  The next cell draws the heatmap
  Give me the top ten only
  Inspected the schema of the events table
  Backfill is through the first 40 partitions
  Assistant suggested a box plot and the user agreed
  Tidying up the legend
  Pull last week's numbers
  Wrote the intermediate result to a temp table
  After that I'll compare the two cohorts
  SettingWithCopyWarning raised in cell 12
  Counted the distinct values in each column
  Redo it without the outliers
  Going through the remaining sheets one by one
  Refreshed the dashboard
  User requested a shorter summary of the analysis
  正在讀取資料檔
  幫我畫一張長條圖
  查詢回傳三千筆
  接著依門市分組加總
  使用者上傳了一份銷售明細
  助理解釋了標準差的意思
  我先看前五列
  圖已存到輸出資料夾
  把這欄改成百分比
  模型訓練到第三輪
  不好意思，剛剛篩選條件下錯
  已合併兩張表
  要的話我可以再做一張趨勢圖
  由大到小排一下
  日期轉換完畢，換處理金額
  以下是各區的統計表
  對話中討論了幾種抽樣方法
  重新整理了樞紐分析表
  撈一下上個月的訂單
  計算相關係數中
  下一步檢查缺失值
  使用者請助理重畫圖例
  這次先只算台中的
  刪掉了空白列
  把結果貼到工作表二
  助理列出三個可用的欄位
  套用篩選後重算一遍
  資料清理進行到一半
  跑完迴歸再來畫殘差
  調整了座標軸的字級
  正在导出明细
  帮我跑一下这条查询
  用户询问了漏斗图的画法
  已写入临时表
  然后按渠道拆分
  任务执行完毕，耗时八十秒
  助手汇总了上面的结果
  把图例挪到右边
  我再核对一遍行数
  Reshaping the table to long format
  Add a trend line
  User asked what a p-value is
  Binned the ages and recounted
  I'll spot-check a few rows next
  The script printed five warnings
  Swap the axes
  把寬表轉成長表
  加一條平均線
  助理示範了怎麼寫視窗函數
  抽了十筆出來核對
  正在计算分位数
  等下再補上圖說
chit_chat: |
  Numbers don't lie
  Ooh, pretty chart
  Garbage in, garbage out
  Thanks, that's really clear
  Data is the new oil
  Lies, damned lies and statistics
  Huh, neat
  Spreadsheets will outlive us all
  That's a lot of rows
  You make it look easy
  All models are wrong, as they say
  Well, there you go
  Context is everything
  Yikes
  Love a good scatter plot
  It is what it is
  Hello again, number cruncher
  The plot thickens, literally
  Cheers for digging in
  There are many ways to look at things
  Mind blown
  Real life is messy
  Not bad at all
  Excel gonna Excel
  Food for thought
  Up and to the right, baby
  Some of this is more useful than the rest
  Alrighty
  Knowledge is power
  I'm impressed
  Math was never this fun at school
  Time will tell
  A picture's worth a thousand words
  Great stuff, talk soon
  Go figure
  Everything depends on something
  lol that axis
  Appreciate the patience
  Details, details
  數字會說話
  哇這張圖好美
  垃圾進垃圾出啦
  感謝，清楚多了
  統計真是博大精深
  有意思
  看到數字就頭大，哈哈
  一圖勝千言
  你算得真快
  事情總有很多面向
  長知識了
  好的好的
  資料這東西學問可大了
  真的假的
  不錯不錯
  Excel 又贏了
  世事難料啊
  嗨，我又來了
  厲害厲害
  參考參考就好
  這曲線跟我的人生一樣
  就是說啊
  多虧有你
  見仁見智囉
  嚇我一跳
  總之就是那樣
  改天再聊
  數學老師對不起
  時間會證明一切
  太感人了吧
  好家伙
  数据不会骗人嘛
  辛苦辛苦
  学到了
  这图真带劲
  具体问题具体分析呗
  妥了
  表哥表姐的命啊
  有点东西
  Well I never
  Charts are fun
  Spot on
  You learn something every day
  Gorgeous, thank you
  So many numbers, so little time
  Nothing's ever simple
  原來是這樣啊
  妙喔
  數字真奇妙
  謝謝老師，哈哈
  服了
  凡事沒有絕對
fleeting: |
  The dashboard shows 312 users online
  My query is still queued
  Today's sales are at 4,100 so far
  The notebook kernel is busy
  I'm staring at a pivot table
  Someone else has the workbook locked
  This morning's load is an hour late
  User is rushing to finish before a 3pm review
  The cluster is packed this afternoon
  I'm cross-eyed from all these cells
  Eleven survey responses have come in since breakfast
  The euro is at 1.09 right now
  Tableau is spinning
  I'm in the library until it closes
  Our analyst is at the dentist
  The GPU is at 97%
  Feeling nervous about the readout
  Conversion is a touch low this hour
  Excel is not responding
  I've only got the small screen with me
  The export is sitting at 60%
  My manager is waiting on this chart
  The stock is down two percent on the day
  Too sleepy for statistics
  The warehouse connection just dropped
  Three people are viewing the sheet
  It's snowing outside the lab
  User is on a call while reading this
  The live counter just passed ten thousand
  I'm halfway through a sandwich
  The figures on screen are ten minutes stale
  The fire alarm test is going off
  Kind of excited about this result
  My VPN keeps dropping tonight
  The sensor is reading 21.4 at the moment
  We're between sessions at the conference
  Got a headache coming on
  There are two jobs ahead of mine
  The projector's warming up
  目前線上人數兩百三十人
  查詢還在轉圈圈
  今天到中午業績是八萬
  檔案被別人開著，鎖住了
  我正盯著報表發呆
  早上的資料還沒進來
  使用者趕著三點前交圖
  Excel 當掉了
  看數字看到眼花
  問卷剛剛又多了五份
  美元現在三十一塊二
  我在研究室等模型跑完
  老闆在催這張表
  顯示卡正滿載
  今天沒什麼耐心
  儀表板暫時打不開
  分析師下午去上課
  台股盤中跌了一百點
  邊吃便當邊看資料
  手邊只有平板
  匯出進度卡在七成
  等等要報告，有點緊張
  這個小時的流量偏低
  圖書館快關門了
  有四個人同時在編輯
  資料庫連線剛斷
  外面突然下起大雨
  脖子好僵
  直播間此刻有九百人
  我在等教授回信
  集群这会儿资源紧张
  大屏上的数还没刷新
  我正在对数
  今天脑子一团浆糊
  前面还排着仨任务
  实时订单刚破五千
  领导在旁边等结果
  午饭还没顾上吃
  网盘这阵儿特别卡
  The refresh has been going for twenty minutes
  I'm squinting at a printout
  Nine carts are open on the site
  My supervisor just walked in
  The lab is noisy this afternoon
  I'm low on caffeine
  The sheet is recalculating
  試算表還在重算
  教授剛走進來
  我現在有點看不下去
  這一刻有十二人在填問卷
  电脑正卡着呢
  實驗室今天只有我
question: |
  What's driving the drop in March?
  is that difference significant
  Which table has the refunds?
  How do we define an active user
  Mean or median here?
  Why don't these totals match
  Are the amounts net of tax?
  how big a sample do I need
  Where does this column come from
  Does that include cancelled orders?
  What chart suits this best
  Can pandas read a password-protected workbook?
  When was the data last refreshed
  Is 0.6 a good R squared
  Who built this dashboard?
  And by region?
  what does a null mean in this field
  Should the axis be logarithmic
  How far back does the history go?
  These are unique visitors, yes
  Any duplicates in there
  Which test works for paired data?
  Did the campaign pay for itself
  Why is Tuesday always higher?
  Difference between a left and a full join
  Are we allowed to share this extract?
  What time zone are the timestamps in
  How confident are you in that forecast
  Isn't that just inflation?
  Do the weights sum to one
  Was the control group the same size?
  what's the unit on the y axis
  Would more features help
  How many stores are in the sample?
  Has the definition changed since last year
  Is there a data dictionary anywhere
  So what do I tell the board?
  Which segment grew fastest
  You excluded the test accounts?
  這個數字怎麼算出來的
  為什麼兩張表對不起來？
  這樣算顯著嗎
  退貨資料在哪張表
  金額有含稅嗎？
  樣本要多少才夠
  該用哪一種檢定
  這欄空白代表什麼
  資料更新到哪一天
  那去年同期呢
  用折線圖還是長條圖比較好？
  離群值要不要拿掉
  毛利率的分母是什麼
  哪家店成長最多
  有沒有排除員工訂單
  這個預測準不準
  樞紐分析表怎麼算不重複人數
  相關係數多少算高？
  這份資料可以給廠商嗎
  週末為何特別低
  是用下單日還是出貨日
  誰有這個資料庫的權限
  歷史資料最早到幾年
  這是累計值對不對
  兩組人數差這麼多沒關係嗎
  活動到底有沒有效
  縱軸的單位是啥
  缺值佔了幾成？
  能不能拆到每小時
  我該怎麼跟主管解釋
  这个指标的口径是什么
  留存怎么算的
  数据为啥少了一天
  这张表是全量还是增量？
  实验跑几天合适
  环比涨了多少
  有现成的看板吗
  分区字段是哪个
  这俩渠道有重叠没有
  Is that per day or per week
  Why the log scale?
  What counts as a lapsed donor
  Are the bins equal width
  Which year is the baseline?
  Can I trust this source
  How were ties handled
  這是人次還是人數
  基期是哪一年
  權重怎麼來的？
  這個來源可靠嗎
  误差有多大
  為什麼要取對數
