### What a student reads of the kinds of question beyond a single choice.

## What the server says of a response

tick-one-or-more = एक या ज़्यादा विकल्प एक-एक बार टिक करें।
order-every-item = हर आइटम को क्रम में एक बार रखें।
match-every-item = हर आइटम का एक विकल्प चुनें।
pick-just-one = एक ही विकल्प चुनें।
answer-blank = पहले जवाब लिखें।
answer-too-long = जवाब { $most } अक्षर तक रखें।
not-a-number = यह संख्या नहीं है। ऐसे लिखें: 12, 3.5 या 7/2।
number-ambiguous = आपका मतलब { $one } है या { $other }?
number-out-of-range = संख्या बहुत बड़ी या बहुत छोटी है।
number-over-zero = भिन्न में नीचे 0 नहीं हो सकता।
already-responded = आपका पहला जवाब ही मान्य है।
phrase-partly-first = कुछ तो सही था।
phrase-partly-second = थोड़ी कसर रह गई।
phrase-partly-third = शुरुआत अच्छी है।

## Answering

is-anonymous = गुमनाम: जवाब के साथ नाम नहीं रखा जाता।
not-marked = अंक नहीं
response-in-changeable = { response-in } चाहें तो बदलें।
change-unsent = बदलाव अभी नहीं गया।
response-held-up = गेम रुका है। जवाब अभी नहीं गया: गेम चला तो जाएगा।
response-late = आपका जवाब देर से पहुँचा।
match-has-gaps = कुछ जोड़ियाँ बाकी हैं। खाली छोड़नी हों तो फिर भेजें।
match-choose = चुनें…
tap-in-order = क्रम से टैप करें, या तीरों से खिसकाएँ।
spoken-ticks = टिक किए: { $letters }
keypad-minus = माइनस
keypad-decimal = दशमलव
keypad-fraction = बटा
keypad-space = स्पेस
keypad-power = गुणा दस की घात
answer-with-letters = विकल्प के अक्षर या डिजिट से जवाब दें
rule-partly-right = आंशिक सही जवाब पर कुछ पॉइंट मिल सकते हैं।
rule-partly-right-strike = { rule-partly-right } आधे से कम पर स्ट्राइक।
rule-half-made = समय खत्म होने पर अधूरा जवाब भी जमा होगा।
move-item-up = ऊपर करें: { $item }
move-item-down = नीचे करें: { $item }
item-moved = { $item } अब नंबर { $place } पर है।
send-answer = भेजें
response-sending = जवाब जा रहा है…
response-in = जवाब पहुँच गया।

## After the round

verdict-partial = आंशिक सही: { $percent }%
verdict-thanks = जवाब के लिए धन्यवाद
response-lost = आपका जवाब होस्ट तक समय पर नहीं पहुँचा।
response-change-lost = बदलाव समय पर नहीं पहुँचा: पिछला जवाब ही मान्य है।
your-first-response = आपका पहला वोट: { $answer }
you-ticked = आपने टिक किया
you-left-out = आपने छोड़ा
room-responses = क्लास के जवाब
partly-right-count = { $count } आंशिक सही
verdict-unscored = इसके अंक नहीं हैं
your-response = आपका जवाब: { $answer }
right-response = सही जवाब: { $answer }
