# Model-written templates for bench/scope.py. Each pair is a customer's mail and the agent's answer.
en:
  mail: "Hello,\n\n{}\n\nThanks in advance for your help."
  answer: "Hello,\n\nThank you for writing to us. {}\n\nIf there is anything else that we can do, just reply to this mail.\n\nCustomer Care"
  products: [kettle, desk lamp, rice cooker, backpack, yoga mat, keyboard, umbrella, air purifier]
  opening:
    - - "I ordered a {product} last week, order {order_id}, and have heard nothing since. It is a present, so I would like to know where it is."
      - "Order {order_id} has left our warehouse. Its tracking number is {tracking}, and the carrier usually takes two to four working days."
    - - "The {product} from order {order_id} arrived with a dent on one side, and the box was torn. What are my options?"
      - "We are sorry about the {product}. We can replace it or refund it in full; please send a photo of the damage and of the box."
    - - "My card shows two charges for order {order_id}, though I bought only one {product}. Could you look into it?"
      - "Order {order_id} was charged once, for NT${total}. The second line is a hold, which your bank will release by itself."
    - - "I need a company invoice for the {product} in order {order_id}. Our accounts team closes the month soon."
      - "We can reissue the invoice for order {order_id}. Please send the company's registered name and its tax number."
  reply:
    - ["And what is the item number? The form asks for it.", "The item number is {sku}. It is also printed on the label under the barcode."]
    - ["How much did I pay in all? I cannot find the receipt.", "You paid NT${total}, with shipping. We have sent the receipt again."]
    - ["Is there any news? It has been a while.", "The carrier has it under {tracking}, and we have asked them for an update."]
    - ["Could it still be exchanged for another colour?", "Yes, within fourteen days of delivery, if it is unused and in its box."]
  look_back:
    - ["A while ago I bought a {product} from you. Is it still under warranty?", "Yes. The {product} from order {order_id} is covered for a year."]
    - ["I would like another {product}, the same as last time. Which one was it?", "It was item {sku}, from order {order_id}, and it is in stock."]
zh:
  mail: "您好：\n\n{}\n\n麻煩您了，謝謝。"
  answer: "您好：\n\n感謝您的來信。{}\n\n如有其他問題，歡迎直接回覆本信。\n\n客服中心 敬上"
  products: [電熱水壺, 檯燈, 電子鍋, 後背包, 瑜珈墊, 鍵盤, 雨傘, 空氣清淨機]
  opening:
    - - "我上週訂了{product}，訂單編號 {order_id}，到現在都沒有消息。因為是要送人的，想知道目前送到哪裡了。"
      - "訂單 {order_id} 已經出貨，物流單號為 {tracking}，一般會在二到四個工作天內送達。"
    - - "訂單 {order_id} 的{product}收到時側面有凹痕，外箱也破了，請問可以怎麼處理？"
      - "很抱歉{product}在運送途中受損。我們可以換貨或全額退款，請提供商品與外箱的照片。"
    - - "我只買了一個{product}，信用卡上卻有兩筆訂單 {order_id} 的扣款，可以幫我查一下嗎？"
      - "訂單 {order_id} 只請款一次，金額為 {total} 元。另一筆是預先授權，銀行會自動取消。"
    - - "訂單 {order_id} 的{product}需要改開公司發票，我們會計快要結帳了。"
      - "訂單 {order_id} 的發票可以重開，請提供公司抬頭與統一編號。"
  reply:
    - ["表單要填商品編號，請問是多少？", "商品編號是 {sku}，外盒條碼下方也有標示。"]
    - ["我找不到收據，總共付了多少錢？", "含運費共 {total} 元，收據已重新寄給您。"]
    - ["等了一陣子了，請問有進度嗎？", "物流單號是 {tracking}，我們已請物流公司回報進度。"]
    - ["還可以換成別的顏色嗎？", "可以，商品未使用且包裝完整，到貨十四天內都能換貨。"]
  look_back:
    - ["之前跟你們買過{product}，請問還在保固內嗎？", "是的，訂單 {order_id} 的{product}保固一年。"]
    - ["想再買一個跟上次一樣的{product}，請問是哪一款？", "是訂單 {order_id} 的 {sku}，目前有現貨。"]
