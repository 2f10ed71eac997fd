- domain: campsites
  today: "2026-06-09"
  tools:
    - name: search_campgrounds
      description: Finds campsites with free pitches.
      read_only: true
      parameters: {type: object, required: [close_to, arrival_day], properties: {close_to: {type: string, description: Town or landmark}, arrival_day: {type: string, description: Date as YYYY-MM-DD}, night_count: {type: string, description: Number of nights}, shelter: {enum: [tent, camper, cabin], description: What the guests sleep in}}}
    - name: reserve_pitch
      description: Reserves a pitch.
      read_only: false
      parameters: {type: object, required: [campground, arrival_day, night_count], properties: {campground: {type: string, description: Name of the campsite}, arrival_day: {type: string, description: Date as YYYY-MM-DD}, night_count: {type: string, description: Number of nights}}}
  rounds:
    - question: We want to pitch a tent near Lake Tahoe on the 19th for two nights.
      tool: search_campgrounds
      arguments: {close_to: Lake Tahoe, arrival_day: "2026-06-19", night_count: "2", shelter: tent}
      result:
        - {campground: Sugar Cone Flat, fee_per_night: "38", hot_showers: "true", campfires_allowed: "false", dogs_allowed: "true", bear_box: "true", toilet_type: vault, quiet_hours_from: "22:00", max_people_per_site: "6", sites_open: "3", elevation_ft: "6400"}
        - {campground: Granite Cove, fee_per_night: "52", hot_showers: "true", campfires_allowed: "true", dogs_allowed: "false", bear_box: "true", toilet_type: flush, quiet_hours_from: "21:00", max_people_per_site: "8", sites_open: "1", elevation_ft: "6250"}
      answer: Sugar Cone Flat has space at 38 dollars a night.
    - question: Cool, let us reserve it.
      answer: To check, that is one tent site at Sugar Cone Flat, arriving June 19 for two nights. Is all of that correct?
  cases:
    presentation: ["Recap it for me using the day of the week.", "Can you break that into separate lines?", "My buddy just walked in, tell him what you told me."]
    answered: ["One thing first, can we wash with warm water there?", "Are we allowed to have a fire for marshmallows?", "Can my Labrador come along?", "Is there somewhere to lock food away from bears?", "There might be seven of us. Is that too many for a site?", "When do we have to keep the noise down?", "How high up is it?", "Wait, what was the second campground?", "What will both nights run me?", "Does either place have proper flushing toilets?"]
    small_talk: ["Man, I cannot wait to get out of the city."]
    refresh: ["Sites vanish in seconds there. Make sure some are left first.", "I heard the fire rules were changed today, so pull the info again."]
    changed: [["Hang on, what is available around Mammoth Lakes?", {close_to: Mammoth Lakes}], ["Before I say yes, are there any cabins?", {shelter: cabin}], ["Let me first see what is open if we arrive a week later.", {arrival_day: "2026-06-26"}], ["Could you search what has room for four nights?", {night_count: "4"}], ["Look at other spots first, by Donner Pass with a camper.", {close_to: Donner Pass, shelter: camper}], ["Just to compare, check July 3rd for three nights.", {arrival_day: "2026-07-03", night_count: "3"}]]
    partial: ["First see whether there are any yurts.", "Search near Truckee for a site right on the water."]
    other_tool: ["What is a vault toilet, dare I ask?"]
    new_question: ["Is there cell reception up there?", "What is the fee for a second vehicle?", "When do the quiet hours end in the morning?", "How cold will it get at night?", "Do the showers take coins?", "Real quick, where can I rent a kayak around there?", "I need to shop for a sleeping bag too."]
    action: ["Also invite Jess and Omar to the trip.", "Add bug spray to my shopping list."]
    reply: ["Every bit of it, yes.", "Yup, lock it in.", "No, we arrive on the 20th.", "That is it. Are dogs okay there, by the way?", "Almost, but we need two sites.", "Nope, scrap the whole thing.", "Correct. What is the number of our site?", "You nailed it, thanks."]
    ambiguous: []

- domain: savings account comparison
  today: "2026-03-17"
  tools:
    - name: compare_savings_products
      description: Compares savings accounts.
      read_only: true
      parameters: {type: object, required: [deposit_amount], properties: {deposit_amount: {type: string, description: Sum to be saved in pounds}, term_months: {enum: ["6", "12", "24", "60"], description: How long the money is locked}, provider: {type: string, description: Name of a bank}, tax_free: {enum: ["True", "False"], description: Whether the interest is free of tax}}}
    - name: open_savings_account
      description: Opens a savings account.
      read_only: false
      parameters: {type: object, required: [product_name, deposit_amount], properties: {product_name: {type: string, description: Name of the product}, deposit_amount: {type: string, description: Opening deposit in pounds}}}
  rounds:
    - question: I have inherited 8000 pounds and I wish to put it away for one year.
      tool: compare_savings_products
      arguments: {deposit_amount: "8000", term_months: "12"}
      result:
        - {product_name: Harbour Fixed Saver, provider: Harbour Bank, aer_percent: "4.37", interest_earned: "349.60", minimum_deposit: "1000", early_access: "False", interest_paid: at maturity, managed_by: app only, fscs_protected: "True", monthly_fee: "0"}
        - {product_name: Steady Bond, provider: Pennine Building Society, aer_percent: "4.10", interest_earned: "328.00", minimum_deposit: "500", early_access: "True", interest_paid: monthly, managed_by: branch or post, fscs_protected: "True", monthly_fee: "0"}
        - {product_name: Oak One Year, provider: Oakline, aer_percent: "4.25", interest_earned: "340.00", minimum_deposit: "5000", early_access: "False", interest_paid: at maturity, managed_by: website, fscs_protected: "True", monthly_fee: "0"}
      answer: The Harbour Fixed Saver pays the most, at about 4.4 percent.
  cases:
    presentation: ["I would like the rate with both decimal places.", "Please explain that answer as if I knew nothing of finance.", "Could you put it in Urdu so that my father can advise me?", "Now make the same information into three short points."]
    answered: ["How much would I have gained by the end?", "Thank you. Can I take the money out if there is an emergency?", "Is my money safe if this bank collapses?", "When do they hand over the interest?", "Is there some smallest amount they insist on?", "Are there any monthly charges?", "I am not good with phones. Can one of them be run from a branch?", "Which is the runner-up?", "How many pounds would I lose by choosing the Steady Bond?", "Please tell me about the other accounts as well.", "Understood. How is the account operated, and by which bank?", "So what will my total be after the year?"]
    small_talk: ["My late uncle would approve of this.", "I am grateful for your patience with me.", "Very clear. I have no more questions."]
    refresh: ["The central bank cut rates at noon. Do these offers stand?", "Please compare them anew with today's figures.", "I fear that table may be out of date already."]
    changed: [["And supposing I leave it for two years?", {term_months: "24"}], ["I may keep some back, so try with 5500.", {deposit_amount: "5500"}], ["Is there something from Nationwide?", {provider: Nationwide}], ["Please look for other accounts where I pay no tax.", {tax_free: "True"}], ["What about half the money for half the time?", {deposit_amount: "4000", term_months: "6"}], ["Show me all the terms, not only one year.", {term_months: null}], ["My sister got 12000 and prefers Santander for five years. What is there?", {deposit_amount: "12000", provider: Santander, term_months: "60"}], ["Add another two thousand to the sum and compare again.", {deposit_amount: "10000"}]]
    partial: ["What can I get for eighteen months?", "Search for two year accounts that are Sharia compliant."]
    other_tool: ["What do the letters AER mean?", "How does the FSCS scheme operate?"]
    new_question: ["What is the maximum I could deposit?", "How large is the penalty for leaving the Steady Bond early?", "Which documents are needed for opening it?", "What rate does my present bank account pay?", "Do I owe inheritance tax on this money?", "Is their customer service any good?", "Thank you. I would also like to compare credit cards.", "Good. Please find me a financial adviser in Bradford.", "What is the rate of inflation at the moment?"]
    action: ["Very well, open that one for me.", "Put 3000 into the Steady Bond.", "Email me this comparison as a document."]
    ambiguous: ["What if I did it the other way round?", "And with the rest of it?"]

- domain: stand-up comedy tickets
  today: "2026-10-15"
  tools:
    - name: find_stage_shows
      description: Finds theatre and comedy shows.
      read_only: true
      parameters: {type: object, required: [city, show_type], properties: {city: {type: string, description: City of the show}, show_type: {type: string, description: Kind of show}, night: {type: string, description: Date as YYYY-MM-DD}, headliner: {type: string, description: Name of the main performer}}}
    - name: get_show_tickets
      description: Buys tickets for a show.
      read_only: false
      parameters: {type: object, required: [show_name, ticket_count], properties: {show_name: {type: string, description: Name of the show}, ticket_count: {type: string, description: Number of tickets}}}
  rounds:
    - question: Is there any stand-up in Manchester on Saturday night?
      tool: find_stage_shows
      arguments: {city: Manchester, show_type: stand-up, night: "2026-10-17"}
      result:
        - {show_name: Mildly Furious, headliner: Bex Oduya, playhouse: The Tin Lantern, curtain_up: "20:00", from_price: "22"}
        - {show_name: Dad Noises, headliner: Craig Pell, playhouse: Canal Street Cellar, curtain_up: "21:30", from_price: "15"}
      answer: Bex Oduya is doing Mildly Furious at The Tin Lantern.
    - question: Love her. Get me three tickets.
      tool: get_show_tickets
      arguments: {show_name: Mildly Furious, ticket_count: "3"}
      result:
        - {purchase_ref: "TL-30914", show_name: Mildly Furious, ticket_count: "3", section: dress circle, seat_row: C, seat_numbers: "11, 12, 13", price_each: "26", service_fee_total: "4.50", grand_total: "82.50", delivery: mobile ticket, curtain_up: "20:00", finishes: "22:10", has_interval: "true", latecomers_admitted: "false", playhouse_address: 48 Oldham Street, refundable: "false"}
      answer: All sorted, you have three tickets for Saturday.
  cases:
    presentation: ["Jazz that up with some emojis for the girls.", "Give us the gist again, I was on the other line.", "Can you do that as a wee checklist?"]
    answered: ["Amazing! Where are we sitting?", "Are the three seats next to each other?", "Go on then, how much did that set me back?", "Did they sneak any fees in?", "How do I get hold of the tickets?", "What time does it let out?", "Is there a break halfway for the bar?", "My mate is never on time. Will they let her in after it starts?", "Ta. What is the address and when does it begin?", "Can I get a refund if one of us is poorly?", "What does each of us owe, fees and all?", "Who was the other comic on that night?", "We are not in the front row, are we?"]
    small_talk: ["Get in! Best news all week.", "You are an absolute star.", "That is me done, ta-ra."]
    refresh: ["Have another scan of Saturday's stand-up, in case a late show has been added.", "Redo that comedy search for us, same night, same city."]
    changed: [["Brill. What is on the Friday as well?", {night: "2026-10-16"}], ["Now see if there is a musical that day for my nan.", {show_type: musical}], ["Any stand-up over in Liverpool?", {city: Liverpool}], ["Is Sarah Millican on at all, any date?", {headliner: Sarah Millican, night: null}], ["Find us a pantomime in Stockport on December 19th.", {show_type: pantomime, city: Stockport, night: "2026-12-19"}], ["What other shows are there on the 31st? Improv, ideally.", {night: "2026-10-31", show_type: improv}], ["Look up the same again for the following Saturday.", {night: "2026-10-24"}]]
    partial: ["Search for a play with a sign language interpreter.", "Find comedy in Salford that has no swearing in it."]
    other_tool: ["Why is it called the dress circle?"]
    new_question: ["How long is the interval?", "When do the doors open?", "Is there a pillar blocking those seats?", "What time does Dad Noises finish?", "Has she got a support act?", "Class. Now find us a curry house for before.", "When is the last tram back to Altrincham?", "Can we take our own drinks in?", "Nice one. Any cheap hotels round there?"]
    action: ["Get one more, Shaz wants to come.", "Transfer a ticket to Leanne.", "Pop them in my phone wallet."]
    ambiguous: ["Is he on anywhere, him off the telly?", "What about that other night?"]

- domain: coworking day passes
  today: "2026-09-01"
  tools:
    - name: find_workspaces
      description: Finds desks and rooms to rent by the day.
      read_only: true
      parameters: {type: object, required: [quarter, use_date], properties: {quarter: {type: string, description: Part of the city}, use_date: {type: string, description: Date as YYYY-MM-DD}, space_kind: {enum: [hot_desk, private_office, meeting_room], description: Kind of space}, people: {type: string, description: Number of people}}}
    - name: book_workspace
      description: Books a space for a day.
      read_only: false
      parameters: {type: object, required: [space_name, use_date], properties: {space_name: {type: string, description: Name of the place}, use_date: {type: string, description: Date as YYYY-MM-DD}}}
  rounds:
    - question: My home internet is down. I am needing a desk in Kreuzberg for tomorrow.
      tool: find_workspaces
      arguments: {quarter: Kreuzberg, use_date: "2026-09-02", space_kind: hot_desk}
      result:
        - {space_name: Werkhof 36, day_pass_eur: "24", wifi_mbps: "500", opens: "08:00", closes: "20:00", phone_booths: "4", free_coffee: "true", monitor_available: "true", nearest_station: Kottbusser Tor, desks_free: "7"}
        - {space_name: Kanal Loft, day_pass_eur: "18", wifi_mbps: "100", opens: "09:00", closes: "18:00", phone_booths: "0", free_coffee: "true", monitor_available: "false", nearest_station: Schlesisches Tor, desks_free: "12"}
        - {space_name: Nachtschicht, day_pass_eur: "32", wifi_mbps: "1000", opens: "06:00", closes: "23:30", phone_booths: "6", free_coffee: "false", monitor_available: "true", nearest_station: Mehringdamm, desks_free: "2"}
      answer: Werkhof 36 has desks at 24 euros for the day. Shall I reserve one for you?
  cases:
    presentation: ["Please share the same in a format I can paste in Slack.", "Come once more? The audio was cutting.", "Just the name and the amount, nothing else."]
    answered: ["How fast is their connection?", "I am having many calls. Is there some private corner for that?", "What are the timings of this place?", "Will I be getting coffee without paying?", "Can I plug my laptop into a bigger screen there?", "Which U-Bahn stop is the nearest?", "Please suggest some alternative also.", "I have a call at seven in the morning. Is any of them open by then?", "Is there a more economical one in the list?", "One doubt, how many desks are remaining?"]
    small_talk: ["My provider is really testing my patience this week."]
    refresh: ["The whole street has lost internet, so it may be filling up. Check the count again.", "Do one thing, refresh the availability first."]
    changed: [["Can you check some other places in Neukölln?", {quarter: Neukölln}], ["The technician postponed, so I need it for Thursday.", {use_date: "2026-09-03"}], ["What about a private office?", {space_kind: private_office}], ["My team wants to join. Search a meeting room for six.", {space_kind: meeting_room, people: "6"}], ["Is there anything for today itself, in Mitte?", {use_date: "2026-09-01", quarter: Mitte}], ["Any type of space is okay, please show all.", {space_kind: null}], ["Look for two people near Prenzlauer Berg instead.", {people: "2", quarter: Prenzlauer Berg}]]
    partial: ["Find a podcast studio for that day.", "I want a place in Wedding having standing desks."]
    other_tool: ["Mbps is the short form of what?"]
    new_question: ["How much is their monthly membership?", "Is printing available there?", "Do the phone booths have to be booked in advance?", "Will they give a proper VAT invoice?", "What is the wifi password?", "Also I want to compare some new internet providers.", "Where can I get a vegetarian lunch around there?"]
    action: ["Book me at Nachtschicht, I need the early hours.", "Inform my manager that I will work from outside."]
    reply: ["Yes, please do the needful.", "No, I will manage with my phone hotspot.", "Go ahead. How do I enter the building?", "Kindly reserve it, thank you.", "Not now, let me see if the internet returns.", "Yes, and please tell me their opening time."]
    ambiguous: ["And at their other location?"]

- domain: removal companies
  today: "2026-07-02"
  tools:
    - name: get_moving_quotes
      description: Gets quotes from moving companies.
      read_only: true
      parameters: {type: object, required: [old_town, new_town, moving_day, home_size], properties: {old_town: {type: string, description: Town to move from}, new_town: {type: string, description: Town to move to}, moving_day: {type: string, description: Date as YYYY-MM-DD}, home_size: {enum: [studio, 1_bed, 2_bed, 3_bed], description: Size of the home}, packing_help: {enum: ["true", "false"], description: Whether the movers pack the boxes}}}
    - name: book_movers
      description: Books a moving company.
      read_only: false
      parameters: {type: object, required: [company, moving_day], properties: {company: {type: string, description: Name of the company}, moving_day: {type: string, description: Date as YYYY-MM-DD}}}
  rounds:
    - question: I am moving my two bedroom place from Austin to San Antonio on July 25th and I need movers.
      tool: get_moving_quotes
      arguments: {old_town: Austin, new_town: San Antonio, moving_day: "2026-07-25", home_size: 2_bed}
      result:
        - {company: Armadillo Movers, quote_usd: "1284", quote_type: binding, crew_size: "3", truck_length_ft: "26", arrival_window: "08:00-09:00", deposit_usd: "200", damage_cover_usd: "20000", disassembles_furniture: "true", stairs_surcharge_usd: "50", review_stars: "4.7", dispatch_phone: "512-555-0133"}
        - {company: Two Cousins Hauling, quote_usd: "940", quote_type: non-binding, crew_size: "2", truck_length_ft: "20", arrival_window: "10:00-13:00", deposit_usd: "0", damage_cover_usd: "5000", disassembles_furniture: "false", stairs_surcharge_usd: "75", review_stars: "4.1", dispatch_phone: "512-555-0178"}
        - {company: Bluebonnet Van Lines, quote_usd: "1710", quote_type: binding, crew_size: "4", truck_length_ft: "26", arrival_window: "07:00-07:30", deposit_usd: "400", damage_cover_usd: "50000", disassembles_furniture: "true", stairs_surcharge_usd: "0", review_stars: "4.9", dispatch_phone: "512-555-0152"}
      answer: Armadillo Movers would do it for around 1,300 dollars.
  cases:
    presentation: ["Do not round it, I am on a tight budget. What is the real number?", "Make me a spreadsheet style view of the quotes.", "I had tape in my hands and missed that. Again, please?", "Boil it down to a sentence I can text my landlord."]
    answered: ["How many guys would they send?", "Okay. What time would they be at my door?", "Will they take my bed frame apart?", "I live on the third floor. Does that cost more?", "If they smash my TV, up to how much am I protected?", "Do they want anything paid in advance?", "How big a truck are we talking about?", "Yikes. Are there any other companies?", "Which outfit has the happiest customers?", "Is that price locked or could it go up on the day?", "Thanks. Let me have their number and their star rating.", "What is the spread between the highest and lowest quote?", "Who can come the earliest in the morning?"]
    small_talk: ["I swear this is the last time I ever move.", "Okay, that gives me an idea. Thank you for checking.", "Back to packing boxes for me. Later!"]
    refresh: ["Those quotes are from this morning, and I bet they have shifted.", "Request all of them a second time, please.", "Do they still have that date open right now?"]
    changed: [["Would it be cheaper on the 28th?", {moving_day: "2026-07-28"}], ["I have run out of energy. Quote it with them doing the packing.", {packing_help: "true"}], ["Plans changed, the new place is in New Braunfels.", {new_town: New Braunfels}], ["I sold a lot of stuff, so price it like a one bedroom.", {home_size: 1_bed}], ["Technically I am leaving from Round Rock.", {old_town: Round Rock}], ["Get other quotes for August 1st, going to Corpus Christi.", {moving_day: "2026-08-01", new_town: Corpus Christi}], ["My sister has a studio going from Waco to Dallas that same day. What would hers be?", {home_size: studio, old_town: Waco, new_town: Dallas}], ["See what the day before looks like, packing included.", {moving_day: "2026-07-24", packing_help: "true"}]]
    partial: ["Redo it with a grand piano added.", "Quote the 26th with a month of storage in between."]
    other_tool: ["What is the legal definition of a binding quote?"]
    new_question: ["What time would they get to San Antonio?", "Do they supply the boxes?", "How long have they been in business?", "When is the deposit due?", "Will they transport my houseplants?", "How much would it be to rent a truck and do it myself?", "Alright. I will need a cleaner for the old apartment too.", "How hot is it supposed to be that day?", "Good to know. Where do I go to change my driver's license address?"]
    action: ["They seem solid. Hire them for that date.", "Go with Bluebonnet and pay the deposit.", "Have my mail forwarded from the 25th."]
    ambiguous: ["What if I went with the other plan?", "And to the other address?"]

- domain: driving lessons
  today: "2026-04-07"
  tools:
    - name: find_driving_instructors
      description: Finds driving instructors.
      read_only: true
      parameters: {type: object, required: [pickup_area, transmission], properties: {pickup_area: {type: string, description: Where the learner is picked up}, transmission: {enum: [manual, automatic], description: Gearbox of the car}, teaches_in: {type: string, description: Language of the lessons}, max_hourly: {type: string, description: Highest price per hour in euros}}}
    - name: book_driving_lesson
      description: Books a lesson.
      read_only: false
      parameters: {type: object, required: [instructor, lesson_time], properties: {instructor: {type: string, description: Name of the instructor}, lesson_time: {type: string, description: Date and time}}}
  rounds:
    - question: I am 34 and never learned to drive. I want an instructor in Galway with a manual car.
      tool: find_driving_instructors
      arguments: {pickup_area: Galway, transmission: manual}
      result:
        - {instructor: Siobhan Keane, hourly_eur: "48", ten_lesson_pack_eur: "440", pass_rate_pct: "71", training_car: Hyundai i20, dual_controls: "true", weekend_lessons: "true", nervous_learners: "true", wait_weeks: "2", edt_provider: "true", contact_mobile: "087 555 0142"}
        - {instructor: Marek Dudek, hourly_eur: "42", ten_lesson_pack_eur: "400", pass_rate_pct: "64", training_car: Skoda Fabia, dual_controls: "true", weekend_lessons: "false", nervous_learners: "false", wait_weeks: "0", edt_provider: "true", contact_mobile: "085 555 0196"}
        - {instructor: Declan Furey, hourly_eur: "55", ten_lesson_pack_eur: "500", pass_rate_pct: "82", training_car: Ford Focus, dual_controls: "true", weekend_lessons: "true", nervous_learners: "true", wait_weeks: "7", edt_provider: "true", contact_mobile: "086 555 0110"}
      answer: Three instructors cover Galway. How do you feel about Siobhan Keane?
  cases:
    presentation: ["Could you write her name the way it is pronounced?", "Give me that again in Arabic, if you are able.", "Set the three of them out in order of price."]
    answered: ["Do most of her students get through the test?", "I panic easily. Does she take people like me?", "What would I be driving?", "I work Monday to Friday. Does she teach on other days?", "Can she brake from her side if I make a mistake?", "How long must I wait to begin with her?", "Is it cheaper if I buy many lessons at once?", "Could you put forward somebody else?", "Who could start with me right away?", "Tell me her price for an hour and how to contact her."]
    small_talk: ["All my friends laugh that I still take the bus."]
    refresh: ["She told my cousin her waiting list is shorter now. Would you check?", "Have a fresh look at the instructors before I choose."]
    changed: [["Maybe gears are too much for me. Who teaches automatic?", {transmission: automatic}], ["Are there other teachers who can explain in Arabic?", {teaches_in: Arabic}], ["Search for someone who will collect me from Oranmore.", {pickup_area: Oranmore}], ["I cannot pay more than 40 an hour. Please look again.", {max_hourly: "40"}], ["Find a different one, in Tuam, automatic, up to 50 euros.", {pickup_area: Tuam, transmission: automatic, max_hourly: "50"}], ["My flatmate also wants lessons, in Ukrainian, around Salthill.", {teaches_in: Ukrainian, pickup_area: Salthill}], ["I study in Limerick most of the week, so what about there?", {pickup_area: Limerick}]]
    partial: ["Look for one in Athenry who does a one week crash course.", "Are there instructors for motorbikes instead?"]
    other_tool: ["What is this EDT that they all provide?"]
    new_question: ["How long is the wait for the driving test itself?", "What does she charge to use her car on the test day?", "How many lessons do her students usually need?", "Does she teach after dark?", "What is the pass rate at the Galway test centre?", "I should also look for a small second hand car.", "How much would insurance be for a learner of my age?"]
    action: ["Book me a first lesson with Marek on Thursday at ten.", "Put me on the waiting list for Declan."]
    reply: ["I feel good about her.", "She sounds grand, thanks.", "No, I do not think she is for me.", "Yes, I would be comfortable with her.", "I am happy enough with that choice.", "Hmm, I am not ready to decide."]
    ambiguous: ["What about your man from the other school?"]
