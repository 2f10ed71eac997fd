- domain: taxi rides
  today: "2026-02-20"
  tools:
    - name: quote_rides
      description: Lists rides that are available to a destination.
      read_only: true
      parameters: {type: object, required: [going_to, party_size], properties: {going_to: {type: string, description: Address or place to go to}, party_size: {enum: ["1", "2", "3", "4", "5", "6"], description: Number of riders}, ride_tier: {enum: [shared, regular, luxury], description: Kind of ride}}}
    - name: summon_ride
      description: Calls a car.
      read_only: false
      parameters: {type: object, required: [going_to, ride_tier], properties: {going_to: {type: string, description: Address or place to go to}, ride_tier: {enum: [shared, regular, luxury], description: Kind of ride}}}
  rounds:
    - question: What would a regular cab to Fenwick Theatre be for two of us?
      tool: quote_rides
      arguments: {going_to: Fenwick Theatre, party_size: "2", ride_tier: regular}
      result:
        - {ride_tier: regular, estimated_fare: "18.40", trip_minutes: "22", distance_miles: "5.3", surge_multiplier: "1.2"}
      answer: It would be about 18 dollars.
    - question: Fine, please call it.
      tool: summon_ride
      arguments: {going_to: Fenwick Theatre, ride_tier: regular}
      result:
        - {ride_id: "T-66120", driver_first_name: Mehdi, driver_stars: "4.9", vehicle: silver Honda Accord, plate: "7KD 442", pickup_wait_minutes: "6", pickup_spot: corner of Elm and 3rd, locked_fare: "18.40", payment_method: Mastercard on file, safety_pin: "3817"}
      answer: Your cab is booked and on its way.
  cases:
    presentation: ["There is much traffic noise, tell me again what you said.", "Put the ride details in a text that my friend can understand.", "Keep it to five words."]
    answered: ["How long did they say we have to wait?", "Thank you. What is this ride costing me?", "What sort of car should I be looking out for?", "Who is driving us?", "Where are we supposed to stand?", "Read out the licence plate.", "Great. Tell me the fare and how long the drive takes.", "Do I need cash for this?", "Is he well reviewed by other riders?", "What is the code I must give to the driver?", "How far away is the theatre?", "If we split it, how much is it each?"]
    small_talk: ["Super, we will go and put our coats on.", "Much obliged to you.", "That is all I required, bye now."]
    refresh: ["The rush hour is over. Get that same quote again, I am curious.", "Price the same trip once more, please."]
    changed: [["Out of curiosity, what would the luxury car have been?", {ride_tier: luxury}], ["Get me a quote to Harbor Grill as well.", {going_to: Harbor Grill}], ["What would the price be for five people?", {party_size: "5"}], ["My brother needs a shared ride to the airport, just him. How much is that?", {ride_tier: shared, going_to: the airport, party_size: "1"}], ["Only checking, how much is it to 250 Linden Avenue?", {going_to: 250 Linden Avenue}], ["Show me the quotes for all the kinds of car.", {ride_tier: null}]]
    partial: ["Quote me a ride to Union Square with a wheelchair ramp.", "What would it be for nine passengers?"]
    other_tool: ["What is a surge multiplier and why do they have it?"]
    new_question: ["Which route is he going to take?", "How much is the penalty for cancelling?", "Does he speak any French?", "How many trips has he done?", "Good. What time does the play begin tonight?", "Thanks, and now look for a wine bar near the theatre.", "How much have I spent on cabs this month?", "What is the wait for a table at Harbor Grill?"]
    action: ["Tell the driver to ring the bell.", "Add a three dollar tip.", "We are not going after all, cancel the cab.", "Book another to bring us home at eleven."]
    ambiguous: ["And how much to go to his place?", "What about the other way of doing it?"]

- domain: holiday cottages
  today: "2026-04-01"
  tools:
    - name: search_cottages
      description: Finds whole houses to rent for a holiday.
      read_only: true
      parameters: {type: object, required: [region], properties: {region: {type: string, description: Area of the holiday}, guests: {type: string, description: Number of people staying}, min_rating: {type: string, description: Lowest acceptable rating}, hot_tub: {enum: ["True", "False"], description: Whether there is a hot tub}}}
    - name: book_cottage
      description: Books a holiday house.
      read_only: false
      parameters: {type: object, required: [cottage_name, arrive, depart], properties: {cottage_name: {type: string, description: Name of the house}, arrive: {type: string, description: Date as YYYY-MM-DD}, depart: {type: string, description: Date as YYYY-MM-DD}}}
  rounds:
    - question: We are six people and we want to rent a house in Cornwall.
      tool: search_cottages
      arguments: {region: Cornwall, guests: "6"}
      result:
        - {cottage_name: Gull's Rest, village: Mousehole, bedrooms: "3", sleeps: "6", price_per_night: "165", cleaning_fee: "60", rating: "4.6", hot_tub: "False", has_washer: "True", metres_to_beach: "300", host_phone: "01632 960114"}
        - {cottage_name: Tinners Barn, village: St Agnes, bedrooms: "4", sleeps: "8", price_per_night: "210", cleaning_fee: "85", rating: "4.9", hot_tub: "True", has_washer: "True", metres_to_beach: "1800", host_phone: "01632 960577"}
        - {cottage_name: The Net Loft, village: Polperro, bedrooms: "3", sleeps: "6", price_per_night: "140", cleaning_fee: "50", rating: "4.1", hot_tub: "False", has_washer: "False", metres_to_beach: "120", host_phone: "01632 960802"}
        - {cottage_name: Fern Hollow, village: Lostwithiel, bedrooms: "3", sleeps: "7", price_per_night: "128", cleaning_fee: "45", rating: "4.4", hot_tub: "False", has_washer: "True", metres_to_beach: "9000", host_phone: "01632 960339"}
      answer: There are four houses. Gull's Rest in Mousehole is rated 4.6. Does that interest you?
  cases:
    presentation: ["Rank the houses by rating, best at the top.", "Please write it up for our family group chat.", "Could you repeat the village? I have never heard of it."]
    answered: ["What is the nightly charge for it?", "Can we do our laundry there?", "Is the sea within walking distance?", "How could I get in touch with the owner?", "Do they add anything for cleaning?", "It may be. How many bedrooms has it?", "Keep going, I want to hear about the others.", "Is there a cheaper one among the four?", "Does any of those have a jacuzzi?", "What would a week come to, cleaning included?"]
    small_talk: ["Mousehole, what a funny name for a village."]
    refresh: ["The host says she has edited her listing. Bring it in again.", "Are those prices current? Please double check with the site."]
    changed: [["Have you other houses, perhaps in the Lake District?", {region: the Lake District}], ["The in-laws have invited themselves, so we are ten.", {guests: "10"}], ["Try Devon, and it should have a hot tub.", {region: Devon, hot_tub: "True"}], ["I want something else. Search Pembrokeshire with a rating of 4.5 or more.", {region: Pembrokeshire, min_rating: "4.5"}], ["What is there for just a couple, two people?", {guests: "2"}], ["Let us see Isle of Wight for eight guests instead.", {region: Isle of Wight, guests: "8"}], ["Is Norfolk any better for choice?", {region: Norfolk}]]
    partial: ["Look in Dorset for one with a fenced garden.", "Find houses for nine where smoking is allowed."]
    other_tool: ["When a listing says it sleeps six, how is that usually counted?"]
    new_question: ["Is it free during the first week of August?", "How many bathrooms are in it?", "How far is it to the nearest shop?", "Does it have a dishwasher too?", "What is the host called?", "We also need train tickets down to Penzance.", "Tell me about things for teenagers to do in that area."]
    action: ["Book Tinners Barn from the 10th to the 17th of July.", "Message the host that we would bring a cot."]
    reply: ["It does, very much so.", "Yes, that is just what we were hoping for.", "Not really, to be honest.", "That house sounds ideal, thank you.", "I suppose it would be alright.", "No, we will give it a miss."]
    ambiguous: ["What about up the other end?"]

- domain: counselling directory
  today: "2026-01-12"
  tools:
    - name: find_counsellors
      description: Finds therapists and counsellors.
      read_only: true
      parameters: {type: object, required: [city, concern], properties: {city: {type: string, description: City of the practice}, concern: {type: string, description: What the person wants help with}, spoken_language: {type: string, description: Language of the sessions}, session_mode: {enum: [in_person, video], description: How sessions are held}}}
    - name: book_first_session
      description: Books a first session.
      read_only: false
      parameters: {type: object, required: [practitioner, session_start], properties: {practitioner: {type: string, description: Name of the therapist}, session_start: {type: string, description: Date and time}}}
  rounds:
    - question: I have been struggling with anxiety and would like to see someone in Minneapolis.
      tool: find_counsellors
      arguments: {city: Minneapolis, concern: anxiety}
      result:
        - {practitioner: Renee Lindqvist, profession: psychologist, approach: CBT, office_address: 1400 Hennepin Avenue Suite 5, office_phone: "612-555-0147", session_fee: "150", session_minutes: "50", sliding_scale: "true", next_opening: "2026-01-21", offers_video: "true"}
        - {practitioner: Omar Warsame, profession: clinical social worker, approach: ACT, office_address: 88 Cedar Avenue, office_phone: "612-555-0193", session_fee: "110", session_minutes: "60", sliding_scale: "false", next_opening: "2026-01-15", offers_video: "true"}
        - {practitioner: Dr. Helen Cho, profession: psychiatrist, approach: medication review, office_address: 710 Nicollet Mall, office_phone: "612-555-0126", session_fee: "260", session_minutes: "30", sliding_scale: "false", next_opening: "2026-02-18", offers_video: "false"}
      answer: Renee Lindqvist is a psychologist in Minneapolis who works with anxiety.
  cases:
    presentation: ["I feel overwhelmed. Can you make it simpler?", "How do you spell her last name?", "Write the three out in a neat list that I can look at later.", "Could you reword it so it sounds less clinical?"]
    answered: ["How soon could she see me?", "I am worried about the cost. What is her rate?", "Could I do it from home over a video call?", "Okay. Where does she have her practice?", "How long is each visit?", "Does she adjust her fee for people with a low income?", "What method does she work with?", "I am not sure about her. Who else is there?", "Is one of them a psychiatrist?", "Who has the earliest opening?", "May I have her phone number along with the address?", "Would you recommend me one more person?", "Is Omar less expensive than she is?"]
    small_talk: ["Thank you. It took me a long time to ask for this.", "Okay. I feel a bit better already.", "That is enough for today, I think."]
    refresh: ["Her office said someone cancelled just now. Does it show a sooner date?", "Please go through the directory again with the same details.", "I asked this in the morning, so the openings may be stale."]
    changed: [["Can you look for somebody else, over in St. Paul?", {city: St. Paul}], ["To be honest it is more about grief. Who helps with that?", {concern: grief}], ["I express myself better in Somali. Search for that.", {spoken_language: Somali}], ["Is there anyone for marriage problems in Bloomington?", {concern: marriage problems, city: Bloomington}], ["Please search for people who do sessions in Spanish, by video.", {spoken_language: Spanish, session_mode: video}], ["Other therapists please, ones who treat insomnia.", {concern: insomnia}], ["I will be living in Rochester from February, and I want to go in person.", {city: Rochester, session_mode: in_person}], ["Could the search be for panic attacks rather than anxiety?", {concern: panic attacks}]]
    partial: ["Find someone in Edina who is covered by Medicaid.", "I would like group sessions for depression."]
    other_tool: ["What is CBT? I keep seeing those letters.", "How is a psychologist different from a psychiatrist?"]
    new_question: ["What is the lowest she goes on the sliding scale?", "How many years has she been practising?", "Does she have evening hours?", "What is her email address?", "What have her clients said about her?", "Thanks. I should find a regular family doctor too.", "How much is left in my health savings account?", "Alright. Could you find some calm piano music?"]
    action: ["I think she is right for me. Please book her first opening.", "Schedule me with Omar on the 15th.", "Remind me tomorrow to call her."]
    ambiguous: ["What about for the other issue?", "Is she like the last one?"]

- domain: film streaming
  today: "2026-10-24"
  tools:
    - name: search_streaming_titles
      description: Finds films to watch at home.
      read_only: true
      parameters: {type: object, required: [category], properties: {category: {type: string, description: Genre of the film}, featuring: {type: string, description: Name of an actor}, made_by: {type: string, description: Name of the director}, free_with_plan: {enum: ["true", "false"], description: Whether it is included in the subscription}}}
    - name: rent_and_play
      description: Rents a film and starts it.
      read_only: false
      parameters: {type: object, required: [title], properties: {title: {type: string, description: Title of the film}, subtitle_language: {type: string, description: Language of the subtitles}}}
  rounds:
    - question: Find me a good mystery to watch at home.
      tool: search_streaming_titles
      arguments: {category: mystery}
      result:
        - {title: The Ninth Guestbook, made_by: Petra Halloran, lead_actor: Desmond Achebe, year_released: "2022", runtime_min: "118", viewer_score: "7.9", rental_price: "3.99", subtitle_languages: "English, Spanish, Polish", picture_quality: 4K HDR}
        - {title: Fog over Marlow, made_by: Ian Tressel, lead_actor: Lucia Benn, year_released: "1987", runtime_min: "96", viewer_score: "7.2", rental_price: "0", subtitle_languages: English, picture_quality: HD}
        - {title: A Quiet Alibi, made_by: Petra Halloran, lead_actor: Noor Haddad, year_released: "2025", runtime_min: "131", viewer_score: "8.3", rental_price: "5.99", subtitle_languages: "English, French", picture_quality: 4K HDR}
      answer: I suggest The Ninth Guestbook.
    - question: Sure, let us watch that one.
      answer: Please confirm that I should rent The Ninth Guestbook and play it now, without subtitles. Is that okay?
  cases:
    presentation: ["Huh? Say the whole thing over.", "Ask me that in a shorter way.", "My grandpa wants to hear it in Polish."]
    answered: ["Hang on, does it cost anything?", "Who is the main star in it?", "It is getting late. How many minutes is it?", "Who was behind the camera on this one?", "Which subtitles could I choose from?", "Is it an old film or a recent one?", "Wait, remind me what the alternatives were.", "Was one of them free?", "Do viewers rate it above A Quiet Alibi?", "Is the picture in 4K?"]
    small_talk: ["The popcorn smells amazing over here."]
    refresh: ["I upgraded my plan a second ago, so check those prices again.", "New titles come out on Saturdays. Refresh the mysteries first."]
    changed: [["Hold on, see if there is a good western instead.", {category: western}], ["First look for other ones with Viola Davis in them.", {featuring: Viola Davis}], ["Are there any directed by Bong Joon-ho?", {made_by: Bong Joon-ho}], ["Wait, the kids woke up. Search for animation that is included in my plan.", {category: animation, free_with_plan: "true"}], ["Let me browse some more, maybe a romance starring Dev Patel.", {category: romance, featuring: Dev Patel}], ["Show me what heist movies you have before I settle.", {category: heist}], ["What else did Ian Tressel make, in the drama section?", {made_by: Ian Tressel, category: drama}]]
    partial: ["First find me a thriller that has a happy ending.", "Look for war films without Tom Hanks."]
    other_tool: ["What does HDR mean on a movie?"]
    new_question: ["What is the story about?", "How much is it to buy and keep?", "Who else is in the cast?", "Is it dubbed in Spanish as well?", "For how long does a rental stay available?", "Wait, I want to find a pizza delivery before we begin.", "Is it very violent?"]
    action: ["Dim the living room lights first.", "Save Fog over Marlow to my watchlist too."]
    reply: ["That is okay, roll it.", "No, I want Spanish subtitles on.", "Yes indeed. How long is it, by the way?", "Correct, start the movie.", "No, not now, I will watch it after dinner.", "Yeah, that is what I want.", "Nope, do not rent it.", "Okay, but with English subtitles."]
    ambiguous: ["Is that the one with that guy?"]

- domain: plumbers and home repairs
  today: "2026-12-08"
  tools:
    - name: find_tradespeople
      description: Finds tradespeople who work in an area.
      read_only: true
      parameters: {type: object, required: [trade, area], properties: {trade: {type: string, description: Kind of worker}, area: {type: string, description: Town or district}, emergency: {enum: ["yes", "no"], description: Whether they come out at any hour}}}
    - name: request_callout
      description: Books a visit to the home.
      read_only: false
      parameters: {type: object, required: [firm_name, home_address], properties: {firm_name: {type: string, description: Name of the firm}, home_address: {type: string, description: Where the work is}}}
  rounds:
    - question: Water is dripping under my sink. I need a plumber in Reading.
      tool: find_tradespeople
      arguments: {trade: plumber, area: Reading}
      result:
        - {firm_name: Kennet Plumbing, callout_charge: "55", hourly_rate: "48", earliest_visit: "2026-12-08 16:00", star_score: "4.7", jobs_completed: "630", insured: "yes", gas_safe_registered: "yes", mobile_number: "07700 900412", guarantee_days: "90"}
        - {firm_name: Drip Stop, callout_charge: "0", hourly_rate: "70", earliest_visit: "2026-12-09 08:30", star_score: "4.4", jobs_completed: "185", insured: "yes", gas_safe_registered: "no", mobile_number: "07700 900873", guarantee_days: "30"}
        - {firm_name: B. Nowak and Son, callout_charge: "40", hourly_rate: "42", earliest_visit: "2026-12-11 10:00", star_score: "4.9", jobs_completed: "1120", insured: "yes", gas_safe_registered: "yes", mobile_number: "07700 900256", guarantee_days: "365"}
      answer: Kennet Plumbing can come today at 4 pm.
    - question: Yes, get them to come.
      answer: What is the address that they should come to?
  cases:
    presentation: ["Sorry, my head was under the sink. What do you need from me?", "Give me these plumbers in a comparison chart.", "Please say it in Romanian so my landlady can follow."]
    answered: ["Just a minute, do they charge only for showing up?", "What do they take per hour?", "Are they covered if they break something?", "If it leaks again, how long is their work guaranteed?", "Can I have a mobile number for them first?", "Was there nobody else on your list?", "What would two hours be, with the callout?", "Is there one with no callout charge?", "Have they done many jobs?", "Nobody can come sooner than four?"]
    small_talk: ["Why do these things always happen before Christmas."]
    refresh: ["We have been talking a while. See whether four o'clock is still open.", "Query the plumbers again first, maybe someone freed up."]
    changed: [["Wait, the water reached the socket. Find an electrician.", {trade: electrician}], ["It is getting worse! Search for emergency ones.", {emergency: "yes"}], ["Before that, check whether there are other plumbers in Wokingham.", {area: Wokingham}], ["Hold on, could a handyman be found instead? Have a look.", {trade: handyman}], ["First look up an emergency locksmith in Slough for my sister.", {trade: locksmith, area: Slough, emergency: "yes"}], ["I want to compare with firms based around Tilehurst.", {area: Tilehurst}]]
    partial: ["Could you search for a female plumber instead?", "Look for a carpenter who takes payment by cheque."]
    other_tool: ["What does being Gas Safe registered involve?"]
    new_question: ["Are the parts included in that rate?", "What is their hourly rate on a Sunday?", "What is the name of the man who will come?", "How do I shut off the water in the meantime?", "Is the landlord supposed to pay for this?", "Where can I buy a bucket and a wrench nearby?", "What is in my diary at four today?"]
    action: ["Also text my boss that I must leave early.", "Send my landlady a photo of the leak."]
    reply: ["It is 14 Alma Street, the ground floor flat.", "They should come to 92b Oxford Road.", "Use my home address that you have saved.", "Flat 6, Weldale House. Will they ring before coming?", "Number 3 Priory Close, with the green door.", "I would prefer not to give it, never mind the visit.", "The same one as my billing address, please."]
    ambiguous: ["Could they do that other job while at it?"]

- domain: travel money exchange
  today: "2026-07-27"
  tools:
    - name: compare_exchange_desks
      description: Compares bureaux that sell a foreign currency.
      read_only: true
      parameters: {type: object, required: [currency_wanted, spend_gbp, town], properties: {currency_wanted: {type: string, description: Name of the currency to buy}, spend_gbp: {type: string, description: Pounds to exchange}, town: {type: string, description: Where to collect}, handover: {enum: [collect, post], description: How the cash is received}}}
    - name: order_travel_cash
      description: Orders foreign cash.
      read_only: false
      parameters: {type: object, required: [bureau_name, spend_gbp], properties: {bureau_name: {type: string, description: Name of the bureau}, spend_gbp: {type: string, description: Pounds to exchange}}}
  rounds:
    - question: I want to change 400 pounds into yen somewhere in Nottingham.
      tool: compare_exchange_desks
      arguments: {currency_wanted: yen, spend_gbp: "400", town: Nottingham}
      result:
        - {bureau_name: Lace Market Money, sell_rate: "196.42", commission_gbp: "0", you_receive: "78568", branch_address: 12 Stoney Street, open_until: "17:30", id_required: "true", buy_back_offered: "true", ready_in_hours: "24"}
        - {bureau_name: Globe Change, sell_rate: "193.10", commission_gbp: "3", you_receive: "76661", branch_address: Victoria Centre upper floor, open_until: "20:00", id_required: "false", buy_back_offered: "false", ready_in_hours: "1"}
      answer: Lace Market Money is the best, giving roughly 78,500 yen.
  cases:
    presentation: ["Kindly give the precise figure and not a rough one.", "Write the amount out in words.", "Present the comparison in a more formal tone.", "I do not want a new search, just tell me the latest answer over."]
    answered: ["How many yen is that for one pound?", "Do they take a cut for themselves?", "Noted. Must I bring my passport along?", "How late can I go there?", "Will they take back whatever I do not spend?", "In which street will I find them?", "How quickly can they have the notes ready?", "Is there any alternative bureau?", "How much less would the second one give me?", "I fly tonight. Which of them is faster?", "Good. And their closing time plus the commission?", "Where would I find Globe Change?"]
    small_talk: ["That makes me feel like a rich man.", "Many thanks for your kind assistance.", "Understood. I shall be off then."]
    refresh: ["The pound has just fallen on the news. What would I get at this minute?", "Rates move constantly, kindly fetch them again.", "Would that figure still be honoured? It has been an hour."]
    changed: [["And if I change 650 pounds?", {spend_gbp: "650"}], ["I have a stop in Seoul also, so do the same for Korean won.", {currency_wanted: Korean won}], ["Are there other bureaux in Derby?", {town: Derby}], ["What are the offers if it is sent by post?", {handover: post}], ["Compare them for double that amount.", {spend_gbp: "800"}], ["Now 150 pounds to Thai baht, in Leicester.", {spend_gbp: "150", currency_wanted: Thai baht, town: Leicester}], ["Pardon, I said yen but I meant yuan.", {currency_wanted: yuan}], ["See who is best in Loughborough for collecting in person.", {town: Loughborough, handover: collect}]]
    partial: ["Find who has euros in small notes only.", "Search Derby for a desk that will load it on a prepaid card."]
    other_tool: ["Please explain what a sell rate is."]
    new_question: ["At what rate do they buy it back?", "From what time are they open?", "What was the rate one year ago?", "How much cash may I bring into Japan legally?", "Does my bank charge for using my card abroad?", "Very good. Now I require travel insurance as well.", "Is there parking on Stoney Street?", "Thank you. What is the weather like in Osaka this week?", "Make a table of typical daily costs in Tokyo."]
    action: ["Go ahead and order it from them.", "Reserve the cash at Globe Change for this evening.", "Alert me if the rate passes 200."]
    ambiguous: ["And for the other amount?", "Do it in the other money as well."]
