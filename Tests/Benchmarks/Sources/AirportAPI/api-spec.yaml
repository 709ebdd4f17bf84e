openapi: 3.1.0
info: {title: Airport, version: "1", description: An enum of 600 made-up codes.}
paths:
  /airports:
    get:
      operationId: listAirports
      responses:
        "200":
          description: Every airport.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Airport"}}
components:
  schemas:
    Airport:
      type: string
      enum: [
        AAU_north, ABR_north, ACN_north, ADK_international, AEE_international, AFQ_south, AJZ_north, AKN_south,
        AKT_city, ALN_international, AME_north, AMK_south, AOA_international, AQK_north, ARB_south, ARR_international,
        AUT_south, AUW_south, AXM_city, AYG_south, BAA_international, BDP_north, BDT_south, BER_north, BGN_north,
        BHR_city, BJC_north, BKK_city, BKV_north, BLO_north, BQG_south, BRP_north, BUC_city, BUF_south, BVC_north,
        BWC_south, BWV_south, BZT_north, CBA_north, CCA_city, CCX_north, CEM_international, CKT_city, CLC_city,
        CND_north, COU_international, COV_north, CQL_international, CQV_south, CSR_south, CSZ_north, CTZ_international,
        CUN_south, CUS_north, CWF_international, CWQ_international, CXB_north, CYO_north, CZG_south, CZR_international,
        DAS_south, DEM_south, DHM_international, DIG_city, DNL_south, DNT_city, DOW_city, DPA_city, DSU_north,
        DTE_international, DUM_city, DVJ_international, DVK_international, DVU_city, DVU_north, DXK_city, DYG_city,
        DZA_north, EAF_international, EAM_city, EBQ_city, ECS_south, EDI_south, EEQ_north, EFF_south, EGE_north,
        EGE_south, EHB_international, EII_city, EIV_south, EJB_north, EPY_north, ERG_international, ESE_north,
        ESR_north, ESZ_north, ETP_south, EVR_north, EYT_north, EYW_international, FDO_south, FEI_city, FGH_north,
        FHG_city, FIQ_south, FJN_south, FJU_international, FKL_south, FMS_north, FOY_city, FQI_city, FQY_south,
        FTE_international, FUX_international, FVF_international, FYC_north, FYE_south, FYX_north, GAP_south, GAV_north,
        GAX_city, GBX_north, GHF_international, GHZ_city, GJW_north, GJZ_north, GMF_south, GMX_international, GNH_north,
        GNR_north, GPL_city, GQO_north, GRA_international, GSV_city, GSX_north, GTE_international, GVT_international,
        GVX_city, GWC_international, GWP_city, HBS_south, HDC_north, HDW_south, HFG_city, HGC_south, HGD_international,
        HGT_city, HHA_south, HHJ_city, HID_south, HKD_north, HKF_south, HKI_north, HKP_city, HLC_international,
        HME_international, HMH_city, HMJ_north, HMX_north, HMY_city, HNO_international, HPA_south, HQO_south, HQR_south,
        HQU_north, HSG_international, HUA_north, HWM_city, HWN_international, IAO_city, IDI_south, IDP_city, IFD_south,
        IGF_international, III_international, IKX_north, IOI_international, IPA_city, IRA_international, ITB_north,
        ITX_city, IUA_city, IYC_city, IYK_international, IZK_north, IZM_north, JAF_south, JAT_north, JBM_north,
        JHT_city, JHU_international, JJM_city, JJW_international, JJX_south, JKH_international, JMA_international,
        JSP_city, JSR_north, JSY_international, JTH_north, JVQ_city, JVV_north, JWE_international, JXF_south, JYD_south,
        JYZ_international, KBN_north, KBO_north, KDE_south, KDG_international, KDT_city, KFK_international,
        KJD_international, KJS_north, KKL_north, KKQ_city, KKV_south, KNG_international, KNY_south, KQZ_north, KTP_city,
        KTX_international, KVI_north, KYW_north, KZS_south, KZX_city, LAP_north, LBS_north, LBU_north,
        LEI_international, LES_international, LHV_south, LIZ_city, LJC_south, LJF_south, LJR_city, LJY_city,
        LJY_international, LKI_international, LKK_north, LMQ_international, LNM_city, LNM_international, LNT_north,
        LPU_south, LPX_north, LQA_city, LRN_south, LTX_south, LVS_north, LXF_south, LZA_international,
        LZU_international, LZX_north, LZZ_south, MCI_north, MCR_north, MDT_city, MDV_city, MFK_city, MGL_north,
        MIL_city, MIP_north, MIS_city, MJO_international, MKM_north, MKN_south, MKQ_city, MNB_north, MOZ_north,
        MQF_north, MQL_international, MRM_south, MUF_city, MUX_south, MVG_city, MVS_international, MWG_north, MXR_north,
        MZE_south, MZX_south, NAJ_north, NBP_international, NCE_international, NEE_international, NII_city,
        NIQ_international, NIY_city, NJK_international, NJS_international, NKA_north, NKY_city, NLZ_south, NMQ_north,
        NMZ_international, NOG_south, NOM_north, NQV_international, NRU_north, NSI_south, NTK_south, NTY_north,
        NVE_south, NXL_international, NXW_north, OAY_city, OGZ_south, OHM_city, OID_north, OIP_south, OIV_north,
        OIX_city, OJE_city, OJH_city, OMY_south, OPF_south, OQB_international, OQF_south, OQR_north, OTA_south,
        OTQ_city, OTV_south, OVE_city, OWI_international, OWK_city, OYB_city, OZW_south, PBF_international, PBJ_city,
        PBS_north, PDA_international, PDF_north, PEM_north, PGI_international, PKM_international, PLE_city,
        PLN_international, POL_city, PPE_north, PRJ_north, PSD_south, PUC_city, PUM_south, PVM_international, PWQ_city,
        PWZ_international, PXH_international, PZI_international, QBL_north, QCZ_international, QDE_international,
        QDX_city, QEB_city, QEB_international, QFR_city, QGN_south, QII_south, QJG_city, QKQ_city, QLD_international,
        QLG_south, QLK_city, QNA_international, QNR_city, QOZ_north, QPC_city, QQM_north, QQY_international, QUC_south,
        QVG_international, QWE_south, QYR_south, QYZ_international, QZN_south, RAU_south, RBA_south, RBW_city,
        RDJ_international, REB_international, REB_north, RGJ_south, RGR_city, RGZ_city, RHU_city, RIQ_international,
        RIW_city, RIZ_international, RJS_north, RJV_south, RKK_international, RKK_north, RLF_city, RLF_north, RLP_city,
        RNW_south, ROR_city, RQF_north, RRZ_north, RSM_south, RTH_international, RTQ_south, RTX_international,
        RWM_north, RXU_international, RZH_city, SAB_international, SAP_south, SBP_south, SCB_international,
        SCI_international, SCO_international, SDK_north, SED_south, SER_city, SER_south, SES_north, SES_south,
        SFV_north, SGP_north, SIZ_south, SMC_city, SMF_north, SMI_south, SNM_international, SNR_city, SNT_city,
        SOF_north, SPD_south, SPI_south, SQA_north, SRG_city, SRQ_international, SSD_north, SXE_international,
        TAR_south, TCD_city, TDS_international, TFE_international, THU_south, TIM_north, TJG_south, TJO_south, TLY_city,
        TNA_south, TNN_city, TPF_international, TQG_city, TQZ_city, TRI_international, TSV_city, TSX_north,
        TUS_international, TVN_international, TVX_city, TWF_north, TXU_international, UAN_south, UCE_north, UCG_south,
        UDD_city, UDI_north, UFF_south, UFR_south, UHB_north, UII_south, ULS_north, UOQ_north, UPB_south, UPD_south,
        URW_north, USH_south, USU_international, UTQ_south, UTX_south, UWW_north, UXF_city, UXP_international,
        UYM_international, UZR_south, VAT_city, VDM_international, VEF_north, VFD_north, VFL_international,
        VGP_international, VHC_south, VHF_north, VIF_city, VIU_international, VJD_city, VLI_south, VMJ_city,
        VOM_international, VOZ_south, VQJ_city, VQZ_international, VRJ_south, VRP_south, VRR_north, VSB_international,
        VST_city, VUN_north, VUX_south, VUY_north, VXD_international, VYV_north, WCM_international, WDG_international,
        WDZ_south, WGM_south, WHD_south, WHI_south, WIB_city, WIH_north, WIX_north, WJI_city, WMW_city, WNC_north,
        WOI_south, WPK_south, WQW_north, WQZ_city, WRN_north, WSI_north, WSK_international, WSX_international,
        WVJ_north, WWV_international, XAD_international, XAQ_south, XCA_north, XCI_city, XEC_city, XFO_city,
        XHI_international, XIK_south, XIO_south, XIV_south, XJE_south, XKZ_international, XLC_international, XLK_south,
        XNW_international, XPB_international, XQI_north, XRJ_city, XRV_city, XSW_city, XTK_city, XUW_south, XVS_north,
        XWJ_south, XXL_north, XZM_city, YAA_international, YBW_international, YCQ_south, YDN_north, YEW_city, YFQ_city,
        YGV_north, YKT_south, YNX_north, YOJ_north, YOP_south, YQK_north, YQU_international, YRU_city,
        YRU_international, YRX_north, YSM_city, YWO_north, YYY_international, ZAA_city, ZAD_north, ZBD_south, ZBL_city,
        ZBQ_south, ZDB_international, ZDR_international, ZET_international, ZGP_international, ZGV_north, ZIG_north,
        ZIY_city, ZKF_south, ZMO_city, ZNR_international, ZOO_international, ZPW_south, ZQP_international,
        ZQS_international, ZRV_international, ZTH_north, ZUR_international, ZUW_south, ZVO_city, ZYT_international,
        ZZG_north, ZZW_north
        ]
