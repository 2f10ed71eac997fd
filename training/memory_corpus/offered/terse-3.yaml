fact: |
  The user swims
  The user knits
  The user sails
  The user cycles
  The user paints
  The user gardens
  The user smokes
  The user freelances
  The user meditates daily
  The user climbs
  The user skis
  The user runs marathons
  The user drinks espresso
  The user drives a van
  The user teaches piano
  The user writes Go
  The user dislikes phone calls
  The user owns a kayak
  The user keeps kosher
  The user is vegan
  The user is athletic
  The user is outdoorsy
  The user is musical
  The user is frugal
  The user is introverted
  The user is bilingual
  The user is Irish
  The user is married
  The user is blind
  The user is arty
  The user is thrifty
  The user is tall
  The user is chatty by nature
  The user is handy with tools
  The user is a night owl
  The user is an architect
  The user is left-handed
  The user is health-conscious
  The user is risk-averse
  The user is detail-oriented
  User bakes
  User is coeliac
  User is Buddhist
  User enjoys crosswords
  User loves opera
  User works remotely
  The customer is a wholesaler
  The customer pays by cheque
  I surf
  I sew
  I fish
  I box
  I'm shy
  I'm tidy
  使用者會游泳
  使用者愛運動
  使用者吃全素
  使用者很節儉
  使用者個性內向
  使用者是夜貓子
  使用者已婚
  使用者是建築師
  使用者有在跑馬拉松
  使用者不愛講電話
  使用者都喝黑咖啡
  使用者遠端工作
  用户爱好钓鱼
  用户注重健康
  用户是回族
  用户会弹古筝
  客戶是批發商
  客戶都開支票
  我會衝浪
  我很怕生
fleeting: |
  The user is annoyed
  The user is typing
  The user is away from the keyboard
  The user is confused
  The user is waiting for a reply
  The user is feeling unwell
  使用者有點不耐煩
  使用者正在輸入
  用户暂时离开
  使用者在等回覆
