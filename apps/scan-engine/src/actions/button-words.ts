// What buttons, links and icons are called, model-labelled.

/** Reads lower-case text. Chinese, Japanese and Korean have no case, so their words count inside others. */
const anyOf = (words: string): RegExp =>
  new RegExp(String.raw`(?<!\p{Ll})(${words.trim().split(/\s+/).join('|')})(?!\p{Ll})`, 'u');

export const FOREIGN_LOGOUT = anyOf(`
  sair salir esci wyloguj logga.ut logg.ut log.ud выйти выход 退出 登出 注销 ログアウト 로그아웃`);

export const FOREIGN_DELETION = anyOf(`
  löschen entfernen leeren stornieren zurücksetzen supprimer effacer vider eliminar borrar excluir apagar remover
  elimina cancella rimuovi verwijder verwijderen usuń radera удалить очистить 删除 刪除 清空 削除 삭제`);

export const FOREIGN_CHANGE = anyOf(`
  speichern senden ändern hinzufügen erstellen bestätigen kaufen bestellen enregistrer ajouter créer modifier
  confirmer acheter guardar salvar añadir adicionar crear criar cambiar alterar confirmar comprar salva aggiungi
  conferma opslaan toevoegen zapisz dodaj spara сохранить добавить создать купить 保存 添加 追加 저장 추가`);

/** These act on a button, though a path or an operation may have them as nouns. */
export const BUTTON_VERB = anyOf(`
  bookmark complete done downvote exit favorite favourite finish flag join leave mute pin post quit reopen resolve
  ship star unfollow unlike unmute unpin unstar upvote`);

/** The answers to "Are you sure?". */
export const CONSENT = /^(yes|confirm|proceed|ja|oui|sí|sim|да)(?!\p{L})/u;

/** A form's button that says one of these only looks something up. */
export const LOOKUP = anyOf(String.raw`
  search find filter sort look lookup view show list display browse preview query next previous calculate
  suche suchen filtern anzeigen chercher rechercher filtrer buscar pesquisar filtrar cerca zoeken szukaj sök
  найти поиск 搜索 查询 検索 검색`);

/** These do whatever their form is for. */
export const NEUTRAL = /^(submit|go|ok|okay|apply|select|continue)$/;

/** The names that code has for an icon that only shows something, and for one that destroys something. */
export const SHOWING_ICON = anyOf(String.raw`
  menu \p{Ll}*burger bars nav navbar dropdown ellipsis dots kebab more chevron caret angle expand collapse tabs? next
  prev previous pager pagination search filter sort info help question eye cog gear`);
export const DESTROYING_ICON = anyOf('delete remove destroy trash');
