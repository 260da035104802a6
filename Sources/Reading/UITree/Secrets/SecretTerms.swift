/// The words that give a secret field away, in each built-in language and in Japanese. They are not in the language
/// files, since a screen can be in any language and no configuration may weaken them.
///
/// A term is found inside longer words too, since many languages join or inflect them. One that ends in `$` is a whole
/// word.
enum SecretTerms {
  struct Term: Equatable {
    let words: FoldedWords
    let isWholeWord: Bool
  }

  static let passwords = terms(
    """
    password, passcode, passphrase, pass phrase, security code, passwd, pwd$, secret$, pin$, pincode, mpin$, puk$
    cvv$, cvc$, csc$
    passwort, kennwort, geheimzahl, sicherheitscode, prüfnummer
    mot de passe, code secret, code confidentiel, code de sécurité, phrase secrète, cryptogramme
    contraseña, clave de acceso, clave secreta, código de seguridad
    senha$, palavra-passe, frase-passe, código de segurança
    parola d'ordine, parola d'accesso, codice segreto, codice di sicurezza
    wachtwoord, toegangscode, beveiligingscode
    hasło, hasła, kod bezpieczeństwa
    şifre$, şifren, şifreyi, şifresi, şifrem, parola$, parolanız, parolayı, parolası, güvenlik kodu
    пароль, пароля, пин$, пинкод, код безопасности, секретный код
    كلمة المرور, كلمة مرور, كلمة السر, كلمة سر, رمز المرور, الرقم السري, الرمز السري, رقم التعريف الشخصي, رمز الأمان
    पासवर्ड, पासकोड, कूटशब्द, पिन$, सुरक्षा कोड
    비밀번호, 비밀 번호, 암호$, 암호를, 암호 입력, 패스워드, 핀 번호, 보안 코드
    密码, 密碼, 口令, 安全码, 安全碼, パスワード, 暗証番号
    """)

  static let others = terms(
    """
    api key, apikey, access key, private key, secret key, license key, licence key, recovery key, token$
    access token, auth token, api token, bearer token, refresh token, authentication token
    recovery phrase, seed phrase, backup phrase, mnemonic, recovery code, backup code, security answer
    card number, cardnumber, card no$, cc number, one-time code, otp$, totp$, fa code$, verification code
    authentication code, authenticator code, two-factor code, sms code, mfa code, login code, sign-in code, access code
    card verification, credit card$, debit card$
    api-schlüssel, zugriffstoken, zugangstoken, zugriffsschlüssel, privater schlüssel, geheimer schlüssel
    wiederherstellungsphrase, wiederherstellungscode, wiederherstellungsschlüssel, kartennummer, einmalcode
    bestätigungscode, zugangscode
    clé api, clé d'api, clé privée, clé secrète, jeton d'accès, phrase de récupération, code de récupération
    numéro de carte, numéro de la carte, code à usage unique, code de vérification
    clé de l'api, jeton api, jeton d'api, n° de carte, nº de carte
    clave api, clave de api, clave de la api, clave privada, token de acceso, frase de recuperación, frase semilla
    código de recuperación, número de tarjeta, número de la tarjeta, código de un solo uso, código de verificación
    n° de tarjeta, nº de tarjeta
    chave api, chave de api, chave da api, chave privada, chave secreta, token de acesso, frase de recuperação
    código de recuperação, número do cartão, número de cartão, código de uso único, código de verificação
    chiave api, chiave privata, chiave segreta, token di accesso, frase di recupero, codice di recupero
    numero della carta, numero di carta, numero carta, codice monouso, codice di verifica
    api-sleutel, privésleutel, geheime sleutel, toegangstoken, herstelzin, herstelcode, kaartnummer, eenmalige code
    verificatiecode
    klucz api, klucz prywatny, token dostępu, fraza odzyskiwania, frazę odzyskiwania, kod odzyskiwania, numer karty
    kod jednorazowy, kod weryfikacyjny
    api anahtar, gizli anahtar, özel anahtar, erişim belirteci, erişim jetonu, erişim anahtar, kurtarma ifadesi
    kurtarma cümlesi, kurtarma kodu, kart numarası, tek kullanımlık kod, doğrulama kodu
    ключ api, api-ключ, закрытый ключ, приватный ключ, секретный ключ, токен$, токена$, фраза восстановления, секретная фраза
    мнемоническ, фразу восстановления, сид-фраз, код восстановления, номер карты, одноразовый код, код подтверждения
    مفتاح api, مفتاح واجهة برمجة, المفتاح الخاص, رمز الوصول, عبارة الاسترداد, عبارة الاستعادة, رمز الاسترداد
    رقم البطاقة, رمز التحقق
    api कुंजी, एपीआई कुंजी, निजी कुंजी, टोकन, रिकवरी वाक्यांश, पुनर्प्राप्ति वाक्यांश, रिकवरी फ़्रेज़, रिकवरी कोड
    कार्ड नंबर, कार्ड संख्या, ओटीपी, सत्यापन कोड
    api 키, api키, 개인 키, 비밀 키, 토큰, 복구 문구, 복구 구문, 복구 코드, 카드 번호, 카드번호, 인증번호, 인증 번호, 인증 코드
    密钥, 密鑰, 金鑰, 私钥, 私鑰, 令牌, 權杖, 助记词, 助記詞, 恢复短语, 恢复码, 卡号, 卡號, 验证码, 驗證碼
    apiキー, トークン, リカバリーフレーズ, カード番号, 確認コード
    """)

  /// These have everyday senses too, so they count only as the head of a name.
  static let ambiguous = terms("secret$, pin$, token$, parola$, credit card$, debit card$")

  /// An ambiguous term is still the head of a name if one of these follows it.
  static let continuations = terms(
    """
    code, number, key, token, word, value, phrase, answer, digit, again, here, confirm, required, optional, field, input
    edit, text, entry, to$, for$, of$, from$, or$, and$, de$, du$, da$, do$, di$, der$, des$, van$, kod, eingeben, actual
    api$, personal, personnel, pessoal
    """)

  /// The names of a field for the year in which a card expires.
  static let years = terms(
    """
    year, yyyy, jahr, jjjj, année, aaaa, año, anno$, ano$, jaar, rok$, год, yıl, वर्ष, साल, سنة, 年, 년, 연도
    """)

  /// After a term, these make the field one about the secret, and not for it.
  static let topics = terms(
    """
    name, hint, label, title, description, length, policy, strength, question, search, reset email, reset link, less$
    expiry, expiration, expires
    hinweis, suche, länge, richtlinie, naam, zoeken, ipucu, adı$, ara$, संकेत, का नाम, खोज, 힌트, 이름, 검색, 提示, 名称, 名稱, のヒント
    数量
    """)

  /// At the start of a name, these too make the field one about the secret.
  static let openingsOfTopics = terms(
    """
    search, find$, filter, name of, name for, hint for, suche, durchsuche, recherche, chercher, nom de, nom du, indice
    buscar, nombre de, pista, pesquisar, procurar, nome d, dica, cerca, suggerimento, zoek, naam van, szukaj, wyszukaj
    nazwa, podpowiedź, поиск, найти, название, подсказка, ابحث, بحث, البحث, تلميح, 搜索, 搜尋, 查找
    description of, label for, email for, email address for, phone number for, number of, name de, имя$, количество, اسم$
    """)

  private static func terms(_ list: String) -> [Term] {
    list.split(whereSeparator: ",\n".contains).map {
      Term(words: FoldedWords(String($0)), isWholeWord: $0.hasSuffix("$"))
    }
  }
}
