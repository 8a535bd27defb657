// The words of the page itself, which are needed before the game's own have come. All but English are model-translated.

const en = {
  loading: "Loading…",
  turn: "Turn your phone on its side to play.",
  unsupported:
    "This browser lacks WebAssembly SIMD, or is too old for Duskmaw. It needs Chrome 103, Firefox 114, Safari 16.4 or later.",
  retrying: "A download failed. Trying again…",
  gone: "A part of this version is no longer on the site. Reload to get the new one; your game is saved first.",
  reload: "Reload",
  refused: "This browser refuses to store anything, so saves last only as long as this tab. Export a save to keep it.",
  unsaved:
    "Not saved: the browser's storage is full or has failed. Earlier saves are unharmed. Free some room, or export your game.",
  export: "Export",
  close: "Close",
  moved: "Duskmaw is now open in another tab.",
  play_here: "Play here",
  blocked: "Waiting for another tab of Duskmaw to save. Close that tab if this lasts.",
  update: "A new version of Duskmaw is ready.",
  update_now: "Update",
  failed: "Duskmaw cannot go on. Your saves are unharmed.",
  restart: "Start again",
  crash_replay: "Download its replay",
  mod_unsaved: "The browser has no room for this mod, so it lasts only as long as this tab.",
  show_only: "A game that a link shows is not saved. Export it to keep it.",
  too_large: "That file is over the limit of 256 MiB.",
  unreadable: "That file cannot be read.",
};

/** @typedef {keyof typeof en} LineKey */

/** @type {Record<string, Record<LineKey, string>>} */
export const LINES = {
  en,
  es: {
    loading: "Cargando…",
    turn: "Gira el teléfono para jugar.",
    unsupported:
      "A este navegador le falta WebAssembly SIMD, o es demasiado antiguo para Duskmaw. Hace falta Chrome 103, Firefox 114, Safari 16.4 o posterior.",
    retrying: "Ha fallado una descarga. Reintentando…",
    gone: "Parte de esta versión ya no está en el sitio. Recarga para obtener la nueva; antes se guarda tu partida.",
    reload: "Recargar",
    refused:
      "Este navegador no deja guardar nada, así que las partidas solo duran lo que esta pestaña. Exporta una para conservarla.",
    unsaved:
      "No se ha guardado: el almacenamiento del navegador está lleno o ha fallado. Las partidas anteriores están intactas. Libera espacio o exporta tu partida.",
    export: "Exportar",
    close: "Cerrar",
    moved: "Duskmaw está ahora abierto en otra pestaña.",
    play_here: "Jugar aquí",
    blocked: "Esperando a que otra pestaña de Duskmaw guarde. Ciérrala si tarda.",
    update: "Hay una nueva versión de Duskmaw.",
    update_now: "Actualizar",
    failed: "Duskmaw no puede continuar. Tus partidas están intactas.",
    restart: "Volver a empezar",
    crash_replay: "Descargar la repetición",
    mod_unsaved: "El navegador no tiene sitio para este mod, así que solo dura lo que esta pestaña.",
    show_only: "La partida que muestra un enlace no se guarda. Expórtala para conservarla.",
    too_large: "Ese archivo supera el límite de 256 MiB.",
    unreadable: "No se puede leer ese archivo.",
  },
  pt: {
    loading: "Carregando…",
    turn: "Vire o celular de lado para jogar.",
    unsupported:
      "Este navegador não tem WebAssembly SIMD ou é antigo demais para Duskmaw. É preciso Chrome 103, Firefox 114, Safari 16.4 ou mais novo.",
    retrying: "Um download falhou. Tentando de novo…",
    gone: "Parte desta versão não está mais no site. Recarregue para obter a nova; seu jogo é salvo antes.",
    reload: "Recarregar",
    refused:
      "Este navegador não deixa guardar nada, então os jogos salvos só duram enquanto esta aba estiver aberta. Exporte um para mantê-lo.",
    unsaved:
      "Não foi salvo: o armazenamento do navegador está cheio ou falhou. Os jogos anteriores estão intactos. Libere espaço ou exporte seu jogo.",
    export: "Exportar",
    close: "Fechar",
    moved: "Duskmaw agora está aberto em outra aba.",
    play_here: "Jogar aqui",
    blocked: "Esperando outra aba de Duskmaw salvar. Feche-a se demorar.",
    update: "Uma nova versão de Duskmaw está pronta.",
    update_now: "Atualizar",
    failed: "Duskmaw não pode continuar. Seus jogos salvos estão intactos.",
    restart: "Recomeçar",
    crash_replay: "Baixar o replay",
    mod_unsaved: "O navegador não tem espaço para este mod, então ele só dura enquanto esta aba estiver aberta.",
    show_only: "O jogo mostrado por um link não é salvo. Exporte-o para mantê-lo.",
    too_large: "Esse arquivo passa do limite de 256 MiB.",
    unreadable: "Não foi possível ler esse arquivo.",
  },
  ru: {
    loading: "Загрузка…",
    turn: "Поверни телефон набок, чтобы играть.",
    unsupported:
      "В этом браузере нет WebAssembly SIMD, или он слишком стар для Duskmaw. Нужен Chrome 103, Firefox 114, Safari 16.4 или новее.",
    retrying: "Загрузка не удалась. Пробуем ещё раз…",
    gone: "Части этой версии больше нет на сайте. Перезагрузи страницу, чтобы получить новую; игра сначала сохранится.",
    reload: "Перезагрузить",
    refused:
      "Браузер не даёт ничего хранить, и сохранения исчезнут вместе с этой вкладкой. Экспортируй сохранение, чтобы не потерять его.",
    unsaved:
      "Не сохранено: хранилище браузера заполнено или не работает. Прежние сохранения целы. Освободи место или экспортируй игру.",
    export: "Экспорт",
    close: "Закрыть",
    moved: "Duskmaw теперь открыт в другой вкладке.",
    play_here: "Играть здесь",
    blocked: "Ждём, пока другая вкладка Duskmaw сохранится. Если это затянется, закрой её.",
    update: "Готова новая версия Duskmaw.",
    update_now: "Обновить",
    failed: "Duskmaw не может продолжить. Сохранения целы.",
    restart: "Запустить заново",
    crash_replay: "Скачать повтор",
    mod_unsaved: "В браузере нет места для этого мода, и он исчезнет вместе с этой вкладкой.",
    show_only: "Игра, открытая по такой ссылке, не сохраняется. Экспортируй её, чтобы не потерять.",
    too_large: "Этот файл больше предела в 256 МиБ.",
    unreadable: "Не удаётся прочитать этот файл.",
  },
  de: {
    loading: "Lädt…",
    turn: "Dreh dein Handy quer, um zu spielen.",
    unsupported:
      "Diesem Browser fehlt WebAssembly SIMD, oder er ist zu alt für Duskmaw. Nötig ist mindestens Chrome 103, Firefox 114 oder Safari 16.4.",
    retrying: "Ein Download ist fehlgeschlagen. Neuer Versuch…",
    gone: "Ein Teil dieser Version ist nicht mehr auf der Seite. Lade neu, um die neue zu holen; dein Spiel wird vorher gespeichert.",
    reload: "Neu laden",
    refused:
      "Dieser Browser speichert nichts, Spielstände halten also nur so lange wie dieser Tab. Exportiere einen, um ihn zu behalten.",
    unsaved:
      "Nicht gespeichert: Der Speicher des Browsers ist voll oder gestört. Frühere Spielstände sind unversehrt. Schaff Platz oder exportiere dein Spiel.",
    export: "Exportieren",
    close: "Schließen",
    moved: "Duskmaw ist jetzt in einem anderen Tab offen.",
    play_here: "Hier spielen",
    blocked: "Ein anderer Tab von Duskmaw speichert noch. Schließ ihn, wenn das dauert.",
    update: "Eine neue Version von Duskmaw ist bereit.",
    update_now: "Aktualisieren",
    failed: "Duskmaw kann nicht weitermachen. Deine Spielstände sind unversehrt.",
    restart: "Neu starten",
    crash_replay: "Replay herunterladen",
    mod_unsaved: "Der Browser hat keinen Platz für diese Mod, sie hält also nur so lange wie dieser Tab.",
    show_only: "Ein Spiel, das ein Link zeigt, wird nicht gespeichert. Exportiere es, um es zu behalten.",
    too_large: "Diese Datei ist größer als die Grenze von 256 MiB.",
    unreadable: "Diese Datei lässt sich nicht lesen.",
  },
};
