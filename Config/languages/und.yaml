# What every language starts from, and all that a language without a file has: enough to know a code when it sees one.
version: 1
terms: {minus: "minus {amount}", repeated: "{count} {name}", braille: "braille {digits}"}
unclearUnits: [s]
# The labels that a back button does not say, since its role says the same.
words: {back: back 返回 zurück retour atrás 戻る}

cues:
  code: [
    code, otp, pin, 2fa, mfa, totp, cvv, cvc, puk, passcode, password, iban, imei, zip, postcode,
    codice, código, codigo, kod, kód, kode, koda, kodu, koodi, cod, mã, senha, wachtwoord, hasło, lösenord, şifre,
    код, пароль, κωδικός, קוד, رمز, کد, कोड, รหัส, コード, パスワード, 認証番号, 確認番号, 暗証番号,
    인증번호, 코드, 비밀번호,
    验证码, 驗證碼,
  ]
  telephone: [tel, fax, phone, telefon, telefono, telefone, telefoon, puhelin, телефон, 電話, 電話番号, 전화, 전화번호]
  secret: [
    code, otp, pin, passcode, password, 2fa, codice, código, codigo, kod, kód, kode, kodu, kodunu, kodunuz, koodi, senha,
    wachtwoord, hasło, lösenord, şifre, şifreniz, код, пароль, κωδικός, קוד, رمز, کد, कोड, รหัส, コード, 認証番号, 確認番号,
    パスワード, 인증번호, 验证码, 驗證碼,
  ]
  # Those of the United States, which come before a ZIP code.
  state: [
    al, ak, az, ar, ca, co, ct, de, dc, fl, ga, hi, id, il, in, ia, ks, ky, la, me, md, ma, mi, mn, ms, mo, mt, ne, nv, nh,
    nj, nm, ny, nc, nd, oh, ok, or, pa, pr, ri, sc, sd, tn, tx, ut, vt, va, wa, wv, wi, wy, gu, vi, as, mp,
  ]
  # Those that no sentence starts with.
  command: [
    apt, awk, bash, cargo, cd, chmod, chown, cmake, cp, curl, docker, echo, gcc, git, grep, kubectl, ln, ls, mkdir, mv, npm,
    npx, pip, printf, python, rm, rsync, scp, sed, sh, ssh, sudo, systemctl, tar, wget, xargs,
  ]
  sizedInInches: [
    tv, monitor, screen, display, laptop, notebook, tablet, macbook, ipad, imac, oled, qled, lcd, uhd, hd, ssd, hdd, pizza,
    wheel, wheels, alloys, rims, vinyl, pan, tall, wide, deep, thick, diameter, rain, snow, waist, inseam, pantalla,
    televisor, tela, écran, téléviseur, schermo, televisore, bildschirm, fernseher, scherm, ekran, telewizor, экран,
    телевизор, ноутбук, монитор,
  ]
  numberSign: ["no", nr, -nr, nº, n°, №, num, núm]
  standard: [iso, iec, ieee, din, rfc, ansi, astm, nist, cve, gb/t]
  ambiguousUnit: [in, a, t, pt]
  entry: [use, usa, inserisci, digite, gebruik, wpisz, введите]
  copula: [is, è, é, är, er, jest, 是, 为]
  filler: [
    di, de, è, é, is, van, är, er, on, to, do, weryfikacyjny, verifikasi, verifica, verificação, xác, подтверждения,
    التحقق, は, 는, tel, fax,
  ]
