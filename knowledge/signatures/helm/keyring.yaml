version: 1
id: helm-keyring
summary: Helm cannot find the key to sign or verify a chart
rank: cause
docs: https://helm.sh/docs/topics/provenance/
match:
  - 'Error: (?:[\w ]+: )?open \S+/(?:pub|sec)ring\.gpg: no such file'
  - 'Error: (?:\w+ \w+: )?(?:openpgp: (?:signature made by unknown entity|invalid data: tag byte)|private key not found|provided key is not a private key)'
needsHelm: true
cause:
  en: >-
    The key is not in the keyring that Helm reads. Helm needs GnuPG's old binary format, which GnuPG 2.1 and later no
    longer write by default.
  zh: >-
    Helm 读取的密钥环里没有这个密钥。Helm 需要 GnuPG 的旧二进制格式，而 GnuPG 2.1 起默认不再生成这种文件。
fix:
  en: >-
    Write one with `gpg --export > ring.gpg` (to sign, `--export-secret-keys`) and pass `--keyring ring.gpg`. `--key`
    takes part of the key's name, not its ID.
  zh: >-
    请用 `gpg --export > ring.gpg`（签名时用 `--export-secret-keys`）导出，再加上 `--keyring ring.gpg`。`--key` 接受的是密钥名称的一部分，而不是 ID。
examples:
  - log: |-
      helm verify shop.tgz
      Error: failed to load keyring: open /home/a/.gnupg/pubring.gpg: no such file or directory
    says: ['--keyring']
counterexamples:
  - |-
    ssh-add
    Error: private key not found
