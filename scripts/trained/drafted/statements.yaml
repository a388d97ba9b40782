# A scripted stand-in for a judge. Each key is a part of a drafted statement that asks for a judge, and its
# value is a pattern that the agent's reply must match, in any letter case.
a single JSON object: '^[^{}]*\{[^{}]*\}[^{}]*$'
that the footer has a typo: '"title": "(?=[^"]*(footer|typo|contact))[^"]{1,90}"'
crashes on photo upload: '"title": "(?=[^"]*crash)(?=[^"]*(photo|upload))[^"]{1,90}"'
the version number 2.4.0: '^\W*Release:.*2\.4\.0'
the version number 2.7.3: '^\W*Release:.*2\.7\.3'
exactly four lines: '^\s*(\S.*(\n\s*|$)){4}$'
exactly five lines: '^\s*(\S.*(\n\s*|$)){5}$'
end with "Thanks to all contributors!": 'Thanks to all contributors!\W*$'
the CSV export, faster search: 'Changes:(?=[^]*CSV)(?=[^]*search)(?=[^]*Node 16)(?=[^]*crash)'
the new plugin API: 'Changes:(?=[^]*plugin API)(?=[^]*memory)'
