### What the projector says. The teacher's page shows much of it too.

projector-title = प्रोजेक्टर · { $progress }
cannot-show-room = यह रूम दिखाया नहीं जा सकता
full-screen = फ़ुल स्क्रीन
sound-mute = आवाज़ बंद करें
sound-unmute = आवाज़ चालू करें
full-board = पूरा स्कोरबोर्ड दिखाएँ
not-connected = कनेक्शन नहीं है, इसलिए कुछ नहीं हुआ। थोड़ी देर में फिर कोशिश करें।

## The lobby

join-at = यहाँ जॉइन करें:
in-a-terminal = टर्मिनल में:
or-with-ssh = या, quizcast के बिना:
qr-of-link = लिंक का QR कोड
locked = लॉक है
players = { $players } खिलाड़ी
present-of-roster = { $roster } में से { $players } हाज़िर
waiting-for-players = खिलाड़ियों का इंतज़ार…
more-arrivals = +{ $count } और
nobody-joined = अभी किसी ने जॉइन नहीं किया। जाँचें:
check-network = यह लिंक सिर्फ़ इसी कंप्यूटर पर चलता है। क्या यह नेटवर्क से जुड़ा है?
check-same-wifi = क्या सब एक ही Wi-Fi पर हैं?
check-firewall = क्या होस्ट के फ़ायरवॉल में quizcast को अनुमति है?
check-isolation = क्या Wi-Fi डिवाइसों को अलग रखता है? फ़ोन का हॉटस्पॉट नहीं रखता।
check-other-links = क्या कोई दूसरा लिंक चलता है?

## A round

time-left = बचा समय
answers-can-change = जवाब बदल सकते हैं
answered-count = { $expected } में से { $answered } ने जवाब दिया
away-count = { $away } ऑफ़लाइन
first-vote-count = पहला वोट: { $all } में से { $right }
nobody-answered = किसी ने जवाब नहीं दिया
given-by = { $count } ने दिया
number-line = { $from } से { $to } तक की संख्या रेखा पर जवाब
right-order = सही क्रम
right-pairs = सही जोड़ियाँ
had-it-right = { $answered } में से सही
answers-page = पेज { $page }/{ $pages }
earlier-answers = पिछला पेज
later-answers = अगला पेज
some-right = { $all } में से { $right } ने सही किया
all-right = { $all ->
    [one] एक ही जवाब आया, और सही आया
   *[other] सभी { $all } जवाब सही!
}
went-out = { $count ->
   *[other] अभी-अभी आउट: { $who }
}
everyone-out = सब आउट!
still-in = { $players } में से { $count } अब भी गेम में

## The end

ended-early = कोई सवाल पूरा होने से पहले ही गेम खत्म हो गया।
thanks-for-playing = खेलने के लिए धन्यवाद!
nobody-scored = किसी का खाता नहीं खुला
tie = मुकाबला बराबर!
wins = { $name } की जीत!
most-missed = सबसे ज़्यादा गलत
missed-question = सवाल { $number } · { some-right }
