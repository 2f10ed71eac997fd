fact: |
  Marta is a surveyor
  Ivo is an electrician
  Chen is a paralegal
  Bea is a florist
  Omar is a pilot
  Lena is a translator
  Raj is our plumber
  Gus is a trainee
  Ines is now a partner
  Hal is now a foreman
  The crew has twelve people
  The board has seven seats
  The class has 28 children
  The department has four teams
  The club has two coaches
  The household has five adults
  The inspection is on Friday
  The fair is in the market square
  The rehearsal is in the crypt
  The induction is in Block A
  The appraisal has moved to June
  The rent has changed to 950
  Actually, I keep bees too
  Actually, I also teach
  Actually, my son is eleven
  I have a tortoise as well
  I also restore clocks
  小安是測量師
  老周是水電工
  美玲是律師助理
  阿德是機師
  佳慧是花藝師
  小郭是实习生
  怡君現在是合夥人
  班長是阿宏
  窗口是林先生
  房东是王阿姨
  船員有 12 個人
  董事會有七席
  班上有 28 個學生
  部門有四個小組
  社團有兩位教練
  家裡有五口人
  小组有 5 个人
  櫃台有三名人員
  驗收在週五
  彩排在周六
  复盘在周三
  月會在週四
  家長會在禮堂
  培訓在乙棟
  体检在二院
  口試在系館
  市集在廟口
  尾牙在一月
  年检在六月
  结算在周日
  說明會在五樓
  比賽在河濱球場
  考核延到六月
  驗收改到週二了
  彩排改到周日了
  開幕提前到三月
  交屋延到年底
  租金調到兩萬
  其實我也養蜜蜂
  其實我還在夜校教書
  其實我兒子十一歲
  我還養了一隻烏龜
  其实我也会修钟表
  其實我是左撇子
  預設分支叫 trunk
  測試機叫 atlas
  報告用中文
  合約用日文
fleeting: |
  Marta is in a meeting
  Ivo is on his break
  Chen is out for coffee
  Omar is running behind
  Lena is at the door
  Gus is on the other line
  Actually, I have a minute
  Actually, I'm a bit cold
  The search has twelve hits
  The log has 300 lines
  The output has two warnings
  The diff has five hunks
  小安在開會
  老周去買咖啡
  美玲在休息
  阿德在門口
  佳慧在另一線
  小郭出去了
  主管在忙
  其實我有點餓
  其實我還沒吃飯
  搜尋有十二筆
  日誌有三百行
  輸出有兩個警告
  前面有 5 個人在排
