<?xml version="1.0"?>
<quiz>
  <question type="category"><category><text>$course$/top/Sky</text></category></question>
  <question type="multichoice">
    <questiontext format="html"><text><![CDATA[<p>Which planet is <b>red</b>?</p>]]></text></questiontext>
    <generalfeedback><text>Its dust is rust.</text></generalfeedback>
    <defaultgrade>5.0000000</defaultgrade>
    <answer fraction="0"><text>Venus</text><feedback><text>No</text></feedback></answer>
    <answer fraction="100"><text>&lt;p&gt;Mars&lt;/p&gt;</text></answer>
    <answer fraction="-25"><text>Saturn</text></answer>
  </question>
  <question type="multichoice">
    <questiontext format="plain_text"><text>Is 2 &lt; 3 &amp; 3 &gt; 2?</text></questiontext>
    <answer fraction="100"><text>Yes</text></answer>
    <answer fraction="0"><text>No</text></answer>
  </question>
  <question type="multichoice">
    <questiontext><text>O&#249; est Québec?</text></questiontext>
    <answer fraction="0"><text>France</text></answer>
    <answer fraction="0"><text>Peru, Lima</text></answer>
    <answer fraction="100.0"><text>Canada</text></answer>
  </question>
</quiz>
